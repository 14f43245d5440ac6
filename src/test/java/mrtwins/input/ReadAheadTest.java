package mrtwins.input;

import static mrtwins.input.ReadAhead.BLOCK_BYTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Random;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadAheadTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 7, BLOCK_BYTES, BLOCK_BYTES + 1, 3 * BLOCK_BYTES, 9 * BLOCK_BYTES / 2})
  void givesTheSameBytes(int length) throws IOException {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    try (InputStream in = new ReadAhead(new ByteArrayInputStream(bytes))) {
      assertThat(in.readAllBytes()).isEqualTo(bytes);
      assertThat(in.read()).isEqualTo(-1);
    }
  }

  @Test
  void passesOnAnErrorAsItIs() throws IOException {
    Refusal damage = new Refusal("damaged");
    try (InputStream in = new ReadAhead(failingAfter(3 * BLOCK_BYTES, damage))) {
      assertThatThrownBy(in::readAllBytes).isSameAs(damage);
    }
  }

  @Test
  void closesItsSourceOnceAndForgetsAnErrorThatNobodyReached() throws IOException {
    int[] closings = {0};
    InputStream in =
        new ReadAhead(
            new BufferedInputStream(failingAfter(5 * BLOCK_BYTES / 2, new Refusal("damaged"))) {
              @Override
              public void close() {
                closings[0]++;
              }
            });
    in.readNBytes(3 * BLOCK_BYTES / 2);
    in.close();
    in.close();
    assertThat(closings).containsExactly(1);
  }

  private static InputStream failingAfter(int length, IOException error) {
    return new SequenceInputStream(
        new ByteArrayInputStream(new byte[length]),
        new BrokenInputStream(error) {
          @Override
          public void close() {}
        });
  }
}
