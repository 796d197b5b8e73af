package org.priorkit.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.priorkit.cli.table.Names;
import tools.jackson.core.io.NumberOutput;

/** Growing UTF-8 text, which takes numbers without making a string of each. */
final class Buffer {
  /** Room for any one number. */
  private static final int NUMBER_BYTES = 64;

  private byte[] bytes;
  private int size;

  Buffer() {
    this(new byte[256]);
  }

  private Buffer(byte[] bytes) {
    this.bytes = bytes;
  }

  /**
   * An empty buffer that takes over this one's room. Made on the thread that fills it, it shares no
   * cache line with another thread's.
   */
  Buffer successor() {
    return new Buffer(bytes);
  }

  /** A copy with no room to spare. */
  Buffer trimmed() {
    var copy = new Buffer(Arrays.copyOf(bytes, size));
    copy.size = size;
    return copy;
  }

  int size() {
    return size;
  }

  byte at(int index) {
    return bytes[index];
  }

  /** The set of the bytes, from 0 to 255, that pass a test. */
  static boolean[] set(IntPredicate test) {
    boolean[] set = new boolean[256];
    for (int b = 0; b < set.length; b++) {
      set[b] = test.test(b);
    }
    return set;
  }

  /** Whether any byte from this index on is one of a set. */
  boolean hasAny(int from, boolean[] set) {
    byte[] text = bytes;
    boolean found = false;
    for (int at = from, end = size; at < end; at++) {
      found |= set[text[at] & 0xff];
    }
    return found;
  }

  Buffer clear() {
    return cut(0);
  }

  /** Drops the text from this index on. */
  Buffer cut(int from) {
    size = from;
    return this;
  }

  Buffer add(char ascii) {
    reserve(1);
    bytes[size++] = (byte) ascii;
    return this;
  }

  Buffer add(String text) {
    int length = text.length();
    reserve(length);
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        byte[] encoded = text.getBytes(UTF_8);
        return add(encoded, 0, encoded.length);
      }
      bytes[size + i] = (byte) c;
    }
    size += length;
    return this;
  }

  /** Adds one of some names. */
  Buffer add(List<String> names, int index) {
    if (!(names instanceof Names packed)) {
      return add(names.get(index));
    }
    int length = packed.length(index);
    reserve(length);
    packed.copy(index, bytes, size);
    size += length;
    return this;
  }

  Buffer add(Buffer other) {
    return add(other, 0, other.size);
  }

  Buffer add(Buffer other, int from, int to) {
    return add(other.bytes, from, to - from);
  }

  private Buffer add(byte[] more, int from, int length) {
    reserve(length);
    if (length < 4) {
      for (int i = 0; i < length; i++) {
        bytes[size + i] = more[from + i];
      }
    } else {
      System.arraycopy(more, from, bytes, size, length);
    }
    size += length;
    return this;
  }

  Buffer repeat(char ascii, int count) {
    reserve(count);
    for (int i = 0; i < count; i++) {
      bytes[size++] = (byte) ascii;
    }
    return this;
  }

  /** Puts spaces before the text from this index on. */
  void indent(int from, int spaces) {
    reserve(spaces);
    System.arraycopy(bytes, from, bytes, from + spaces, size - from);
    Arrays.fill(bytes, from, from + spaces, (byte) ' ');
    size += spaces;
  }

  Buffer whole(long number) {
    reserve(NUMBER_BYTES);
    size = NumberOutput.outputLong(number, bytes, size);
    return this;
  }

  /** The shortest text that reads back to this double: nothing for NaN, and inf for infinity. */
  Buffer exact(double number) {
    if (!Double.isFinite(number)) {
      return add(Double.isNaN(number) ? "" : number > 0 ? "inf" : "-inf");
    }
    if (number == (double) (long) number && Math.abs(number) <= 0x1p53) {
      return whole((long) number);
    }
    reserve(NUMBER_BYTES);
    size = NumberOutput.outputDouble(number, bytes, size);
    return this;
  }

  void writeTo(OutputStream stream) throws IOException {
    stream.write(bytes, 0, size);
  }

  /** The text from this index on. */
  String text(int from) {
    return new String(bytes, from, size - from, UTF_8);
  }

  @Override
  public String toString() {
    return text(0);
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + more));
    }
  }

  /** Brings a short stretch into the cache, by reading its ends and its middle. */
  int fetch(int from, int to) {
    return from == to ? 0 : bytes[from] + bytes[(from + to) >>> 1] + bytes[to - 1];
  }
}
