package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Compares and tidies the text of cells. */
final class Text {
  private Text() {}

  /** One spelling for text that looks the same: é may be saved as one character or as two. */
  static String composed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x300) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }

  /** A column's name without its case, its padding, or the kind of space between its words. */
  static String folded(String name) {
    String spaced = composed(name).replace('\u00a0', ' ').replace("\r\n", " ").replace('\n', ' ');
    return spaced.strip().toUpperCase(Locale.ROOT);
  }

  /** The trimmed items of a list typed with commas. */
  static List<String> split(String list) {
    var items = new ArrayList<String>();
    for (String item : list.split(",", -1)) {
      items.add(item.strip());
    }
    return items;
  }

  /** Whether these bytes are the word, which is in lower case, in any ASCII case. */
  static boolean isWord(byte[] bytes, int from, int to, byte[] word) {
    if (to - from != word.length) {
      return false;
    }
    for (int i = 0; i < word.length; i++) {
      int b = bytes[from + i];
      if ((b >= 'A' && b <= 'Z' ? b + ('a' - 'A') : b) != word[i]) {
        return false;
      }
    }
    return true;
  }

  /** Whether these bytes are one of the words. */
  static boolean isAny(byte[] bytes, int from, int to, byte[][] words) {
    for (byte[] word : words) {
      if (isWord(bytes, from, to, word)) {
        return true;
      }
    }
    return false;
  }

  /** The UTF-8 of each item of a list with commas. */
  static byte[][] words(String list) {
    List<String> items = split(list);
    byte[][] words = new byte[items.size()][];
    for (int i = 0; i < words.length; i++) {
      words[i] = items.get(i).getBytes(UTF_8);
    }
    return words;
  }

  /** The length of the space, tab or other blank character that starts here, or 0. */
  static int blankAt(byte[] bytes, int at, int to) {
    int b = bytes[at] & 0xff;
    if (b <= ' ') {
      return 1;
    }
    if (b == 0xc2) {
      return at + 1 < to && bytes[at + 1] == (byte) 0xa0 ? 2 : 0;
    }
    if (b >> 4 != 0xe || at + 2 >= to) {
      return 0;
    }
    int c = (b & 15) << 12 | (bytes[at + 1] & 63) << 6 | (bytes[at + 2] & 63);
    return (c >= 0x2000 && c <= 0x200b) || c == 0x202f || c == 0x3000 || c == 0xfeff ? 3 : 0;
  }

  /** The length of the blank character that ends here, or 0. */
  static int blankBefore(byte[] bytes, int from, int to) {
    int at = to - 1;
    while (at > from && (bytes[at] & 0xc0) == 0x80) {
      at--;
    }
    return blankAt(bytes, at, to);
  }
}
