package mrtwins.check;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.TypeCastTree;
import java.util.List;
import mrtwins.reference.ClassMap;
import mrtwins.source.Code;
import mrtwins.source.Node;

/** Legacy classes that modern code compiles with, and then never meets. */
final class StaleClasses {
  private static final String READER = ClassMap.MODERN + "RecordReader";

  private StaleClasses() {}

  static void check(Survey survey) {
    Code code = survey.code;
    for (Node cast : code.all(TypeCastTree.class).toList()) {
      Node split = cast.bare();
      if (cast.isA(ClassMap.LEGACY + "FileSplit")
          && split.isA(ClassMap.MODERN + "InputSplit")
          && !split.isA(ClassMap.LEGACY + "InputSplit")
          && code.classOf(cast.type()).flatMap(code::declaration).isEmpty()
          && survey.isIn(Api.MODERN, cast)
          && !isTested(cast)) {
        survey.report(
            cast,
            "split-cast",
            "This cast to the legacy FileSplit fails in a modern task. Import "
                + ClassMap.MODERN
                + "lib.input.FileSplit.");
      }
    }
    for (Node handler : code.all(CatchTree.class).toList()) {
      List<Node> caught =
          handler.parent().children().stream()
              .filter(each -> each.is(CatchTree.class))
              .flatMap(each -> each.children().get(0).all())
              .toList();
      if (handler
              .children()
              .get(0)
              .all()
              .anyMatch(type -> type.isA(ClassMap.LEGACY + "InvalidInputException"))
          && caught.stream()
              .noneMatch(type -> type.isA(ClassMap.MODERN + "lib.input.InvalidInputException"))) {
        survey.report(
            handler,
            "missing-input-type",
            "A modern job does not throw this class. Catch "
                + ClassMap.MODERN
                + "lib.input.InvalidInputException.");
      }
    }
    survey.classesThatAre(READER).forEach(reader -> uninitialized(survey, reader));
  }

  private static boolean isTested(Node cast) {
    return cast.enclosing(MethodTree.class).stream()
        .flatMap(method -> method.all(InstanceOfTree.class))
        .anyMatch(
            test ->
                test.children().stream().anyMatch(type -> type.isA(ClassMap.LEGACY + "FileSplit")));
  }

  /** A reader that wraps one of Hadoop's and never starts it. */
  private static void uninitialized(Survey survey, Node reader) {
    for (Node made :
        reader
            .all(NewClassTree.class)
            .filter(
                each ->
                    each.isA(READER)
                        && Syntax.owner(each).startsWith(ClassMap.MODERN + "lib.input."))
            .toList()) {
      Syntax.target(made)
          .map(name -> Syntax.reads(survey.code, name.element()))
          .filter(
              reads ->
                  reads.stream().anyMatch(use -> use.parent().name().equals("nextKeyValue"))
                      && reads.stream()
                          .allMatch(
                              use ->
                                  !use.parent().name().equals("initialize")
                                      && (use.parent().is(MemberSelectTree.class)
                                          || use.parent().is(BinaryTree.class))))
          .ifPresent(
              reads ->
                  survey.report(
                      made,
                      "reader-initialize",
                      "This reader is never initialized. Call its initialize(split, context) from your own."));
    }
  }
}
