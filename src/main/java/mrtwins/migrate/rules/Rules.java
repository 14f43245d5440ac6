package mrtwins.migrate.rules;

import java.util.List;
import java.util.function.Consumer;
import mrtwins.migrate.model.Port;

/** The rules in their order: classes, then the calls with special care, then all that is left. */
public final class Rules {
  private static final List<Consumer<Port>> ALL =
      List.of(
          Libraries::apply,
          IdleHooks::apply,
          MapRunners::apply,
          ExtendedTasks::apply,
          SplitTasks::apply,
          HostedTasks::apply,
          Configurables::apply,
          JobConfSubclasses::apply,
          Components::apply,
          Committers::apply,
          CustomReaders::apply,
          ReaderCreation::apply,
          ReadLoops::apply,
          CustomWriters::apply,
          SplitLists::apply,
          JobClients::apply,
          JobRuns::apply,
          JobControls::apply,
          Chains::apply,
          NamedOutputs::apply,
          Cache::apply,
          InputFiles::apply,
          PropertyKeys::apply,
          LibraryReducers::apply,
          Comparators::apply,
          PartNames::apply,
          Progress::apply,
          ReduceKeys::apply,
          ReduceValues::apply,
          Notes::apply,
          HookCalls::apply,
          TaskContexts::apply,
          CallTable::apply,
          TwinMembers::apply,
          JobConfCreation::apply,
          JobConfs::apply,
          HookSignatures::apply,
          Port::runPostponed,
          TypeNames::apply,
          Port::finish);

  private Rules() {}

  public static void apply(Port port) {
    ALL.forEach(rule -> rule.accept(port));
  }
}
