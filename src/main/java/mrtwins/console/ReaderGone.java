package mrtwins.console;

import java.io.IOException;

/** The other end of the pipe has read all it wants, as {@code head} does. That is no error. */
public final class ReaderGone extends IOException {}
