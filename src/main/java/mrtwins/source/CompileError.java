package mrtwins.source;

/** What javac refused, with its code, such as {@code compiler.err.doesnt.exist}. */
public record CompileError(SourceFile file, int position, String code, String message) {
  public boolean isUnresolvedName() {
    return code.matches("compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist|cant\\.access)");
  }

  public int line() {
    return file.lineAt(position);
  }

  @Override
  public String toString() {
    return file.name() + ":" + line() + ": " + message;
  }
}
