package mrtwins.migrate.rules;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import java.util.stream.Stream;
import mrtwins.migrate.edit.Blocks;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.model.Form;
import mrtwins.migrate.model.Legacy;
import mrtwins.migrate.model.Port;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** A controlled job takes a copy of its settings, as the legacy one did. */
final class JobControls {
  private static final String JOB = Legacy.name("jobcontrol.Job");

  private JobControls() {}

  static void apply(Port port) {
    Stream.concat(
            port.open(NewClassTree.class),
            port.open(MethodInvocationTree.class).filter(Blocks::isConstructorCall))
        .filter(
            creation ->
                Legacy.isMember(creation.element())
                    && Code.owner(requireNonNull(creation.element())).toString().equals(JOB))
        .forEach(
            creation -> {
              Node conf = creation.arguments().get(0);
              port.claim(creation);
              port.forms.as(conf, Form.CONFIGURATION);
              if (creation.arguments().size() == 2) {
                port.later(() -> port.edits.replace(conf, "#Job.getInstance(%s)", conf));
              }
            });
    port.calls(JOB, "getJobConf")
        .forEach(
            call ->
                port.note(
                    call,
                    "controlled-job-conf",
                    "This is a copy, as it was; changes to it do not reach the job."));
    port.calls(JOB, "getJobConf")
        .forEach(
            call ->
                port.rewrite(
                    call,
                    "new #Configuration(%s.getJob().getConfiguration())",
                    call.receiver().map(Edits::primary).orElse("this")));
    for (Node call :
        port.calls(
            Legacy.name("jobcontrol.JobControl"),
            "getWaitingJobs",
            "getRunningJobs",
            "getReadyJobs",
            "getSuccessfulJobs",
            "getFailedJobs")) {
      if (Legacy.isExactly(port.flow.target(call).type(), "java.util.ArrayList")) {
        port.edits.replace(call, "new #ArrayList<>(%s)", call);
      }
    }
  }
}
