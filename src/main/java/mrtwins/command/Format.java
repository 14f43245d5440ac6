package mrtwins.command;

/** The forms of a printed result. */
enum Format {
  TSV,
  CSV,
  JSON
}
