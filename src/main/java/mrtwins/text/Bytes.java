package mrtwins.text;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads byte arrays eight bytes at a time. */
public final class Bytes {
  static final long ONES = 0x0101010101010101L;
  static final long HIGH_BITS = 0x8080808080808080L;
  private static final MethodHandle READ_LONG = fastestReader();

  private Bytes() {}

  /** The eight bytes at {@code at}, the first one lowest; zeros past the end of the array. */
  public static long longAt(byte[] bytes, int at) {
    if (at > bytes.length - Long.BYTES) {
      return longAtTail(bytes, at);
    }
    try {
      return (long) READ_LONG.invokeExact(bytes, at);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** The first {@code count} bytes at {@code at}, 0 to 7 of them, as in {@link #longAt}. */
  public static long shortAt(byte[] bytes, int at, int count) {
    return longAt(bytes, at) & ((1L << (count << 3)) - 1);
  }

  /** Fills longs as {@link #longAt} would, until the range is covered, and gives their number. */
  static int copyTo(long[] eights, byte[] bytes, int from, int to) {
    int whole = (to - from) / Long.BYTES;
    littleEndian(bytes, from).asLongBuffer().get(eights, 0, whole);
    if (from + whole * Long.BYTES == to) {
      return whole;
    }
    eights[whole] = longAt(bytes, from + whole * Long.BYTES);
    return whole + 1;
  }

  /** How many of their first {@code limit} bytes two ranges have in common. */
  public static int commonPrefix(byte[] a, int aFrom, byte[] b, int bFrom, int limit) {
    for (int i = 0; i < limit; i += Long.BYTES) {
      long difference = longAt(a, aFrom + i) ^ longAt(b, bFrom + i);
      if (difference != 0) {
        return Math.min(limit, i + lowestByte(difference));
      }
    }
    return limit;
  }

  /** Compares by unsigned bytes, which is Hadoop's order for text. */
  public static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
    int shorter = Math.min(aTo - aFrom, bTo - bFrom);
    int common = commonPrefix(a, aFrom, b, bFrom, shorter);
    return common == shorter
        ? (aTo - aFrom) - (bTo - bFrom)
        : (a[aFrom + common] & 0xFF) - (b[bFrom + common] & 0xFF);
  }

  /** The first index in the range that holds either ASCII character, or else {@code to}. */
  public static int indexOfEither(byte[] bytes, int from, int to, char one, char other) {
    for (int at = from; at < to; at += Long.BYTES) {
      long eight = longAt(bytes, at);
      long found = firstZero(eight ^ (one * ONES)) | firstZero(eight ^ (other * ONES));
      if (found != 0) {
        return Math.min(to, at + lowestByte(found));
      }
    }
    return to;
  }

  /** The first index in the range that holds the ASCII character, or else {@code to}. */
  public static int indexOf(byte[] bytes, int from, int to, char wanted) {
    return indexOfEither(bytes, from, to, wanted, wanted);
  }

  /** Goes 32 bytes at a time while all are ASCII and none is NUL, and gives the index reached. */
  public static int skipPlainAscii(byte[] bytes, int from, int to) {
    int at = from;
    for (; at <= to - 4 * Long.BYTES; at += 4 * Long.BYTES) {
      long high = 0;
      for (int i = 0; i < 4 * Long.BYTES; i += Long.BYTES) {
        long eight = longAt(bytes, at + i);
        high |= eight | (eight - ONES);
      }
      if ((high & HIGH_BITS) != 0) {
        break;
      }
    }
    return at;
  }

  /** Subtracting 1 turns on a high bit only in a zero byte, or in bytes above one by borrowing. */
  private static long firstZero(long eight) {
    return (eight - ONES) & ~eight & HIGH_BITS;
  }

  private static int lowestByte(long bits) {
    return Long.numberOfTrailingZeros(bits) >>> 3;
  }

  private static long longAtTail(byte[] bytes, int at) {
    long eight = 0;
    for (int i = bytes.length - 1; i >= at; i--) {
      eight = eight << 8 | (bytes[i] & 0xFF);
    }
    return eight;
  }

  static long readThroughBuffer(byte[] bytes, int at) {
    return littleEndian(bytes, 0).getLong(at);
  }

  public static ByteBuffer littleEndian(byte[] bytes, int from) {
    return ByteBuffer.wrap(bytes, from, bytes.length - from).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** A VarHandle is one load instruction, but Java 8, which this compiles for, has none. */
  private static MethodHandle fastestReader() {
    try {
      if (System.getProperty("java.specification.version").equals("1.8")) {
        MethodType type = MethodType.methodType(long.class, byte[].class, int.class);
        return MethodHandles.lookup().findStatic(Bytes.class, "readThroughBuffer", type);
      }
      Object view =
          MethodHandles.class
              .getMethod("byteArrayViewVarHandle", Class.class, ByteOrder.class)
              .invoke(null, long[].class, ByteOrder.LITTLE_ENDIAN);
      Class<?> accessMode = Class.forName("java.lang.invoke.VarHandle$AccessMode");
      return (MethodHandle)
          Class.forName("java.lang.invoke.VarHandle")
              .getMethod("toMethodHandle", accessMode)
              .invoke(view, accessMode.getField("GET").get(null));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This JVM offers no view of bytes as longs", e);
    }
  }
}
