package mrtwins.migrate.model;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ParameterizedTypeTree;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import mrtwins.migrate.edit.Edits;
import mrtwins.migrate.edit.Header;
import mrtwins.source.Node;

/**
 * Classes under one top class of the user's, of which some are mappers or reducers. The modern ones
 * are classes, not interfaces, so how to port them depends on what else they extend.
 */
public record Task(Node root, List<Node> classes, Shape shape) {
  public enum Shape {
    /** The top class extends the modern Mapper or Reducer. */
    EXTEND,
    /** One class with several jobs: its mapper and its reducer move into nested classes. */
    SPLIT,
    /** The classes stay plain, and a nested class in each passes Hadoop's calls on. */
    HOST
  }

  /** Mapper or Reducer. A map runner counts as a mapper. */
  public enum Role {
    MAPPER("Mapper", Hook.MAP),
    REDUCER("Reducer", Hook.REDUCE);

    public final String className;
    public final Hook hook;

    Role(String className, Hook hook) {
      this.className = className;
      this.hook = hook;
    }

    public static List<Role> of(Node type) {
      return Stream.of(values()).filter(role -> type.isA(role.legacyType(type))).toList();
    }

    private String legacyType(Node type) {
      return this == MAPPER && type.isA(Legacy.MAP_RUNNABLE) ? Legacy.MAP_RUNNABLE : hook.owner;
    }

    /** None if the class implements it raw. */
    public List<? extends TypeMirror> types(Node type) {
      return type.code.typeArguments(requireNonNull(type.type()), legacyType(type));
    }

    /** The four type arguments, as code: as the class spells them, if it does. */
    public List<String> typeNames(Node type) {
      List<String> names =
          Header.interfacesOf(type).stream()
              .filter(
                  written ->
                      written.is(ParameterizedTypeTree.class)
                          && Legacy.isExactly(written.type(), legacyType(type)))
              .findFirst()
              .map(
                  written ->
                      written.children().stream()
                          .skip(1)
                          .map(argument -> Edits.code("%s", argument)))
              .orElseGet(() -> types(type).stream().map(Legacy::spell))
              .toList();
      return names.isEmpty() ? Collections.nCopies(4, "Object") : names;
    }

    public String modernType(List<String> arguments) {
      return Edits.code("#" + className + "<%s>", String.join(", ", arguments));
    }
  }

  public List<Role> roles() {
    return rolesOf(classes);
  }

  static List<Role> rolesOf(List<Node> classes) {
    return classes.stream().flatMap(type -> Role.of(type).stream()).distinct().sorted().toList();
  }
}
