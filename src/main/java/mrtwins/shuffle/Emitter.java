package mrtwins.shuffle;

import java.io.IOException;

/** Where a task's records go, in either API. */
public interface Emitter<K, V> {
  void emit(K key, V value) throws IOException;
}
