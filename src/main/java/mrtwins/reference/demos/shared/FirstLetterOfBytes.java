package mrtwins.reference.demos.shared;

import org.apache.hadoop.io.Text;

public final class FirstLetterOfBytes extends Text.Comparator {
  @Override
  public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
    return a[aStart + 1] - b[bStart + 1]; // A short Text has one length byte in front.
  }
}
