package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/**
 * Reads numbers as people write them: a sign, digits of any script that may be grouped, a point or
 * a comma with decimals, and an exponent. One instance serves one thread.
 */
final class Numeral {
  static final int LONGEST = 400;
  private static final int EXACT_DIGITS = 15;
  private static final double[] TENS = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  /** The value, reading a {@link #twoWay} mark as the decimal mark. */
  double value;

  /** The mark in a number like 1,234 or 1.234, which could also set off thousands; or 0. */
  byte twoWay;

  /** The value if that mark does set off thousands. */
  double thousands;

  /** The decimal mark that the number shows its writer to use, or 0. */
  byte shown;

  /** Whether it has more significant digits than every double keeps. */
  boolean rounded;

  private final byte[] ascii = new byte[LONGEST];
  private final byte[] plain = new byte[LONGEST];

  /** Reads the bytes, and says whether they are a number that a double can hold. */
  boolean read(byte[] bytes, int from, int to) {
    if (to - from > LONGEST || to == from) {
      return false;
    }
    for (int at = from; at < to; at++) {
      if (bytes[at] < 0) {
        return readAscii(ascii, 0, toAscii(new String(bytes, from, to - from, UTF_8)));
      }
    }
    return readAscii(bytes, from, to);
  }

  private int toAscii(String text) {
    int length = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      int same =
          switch (c) {
            case 0x2212, 0x2010, 0x2011, 0x2013 -> '-';
            case 0xa0, 0x2009, 0x202f, 0x2019, 0x66c -> ' ';
            case 0x66b -> '.';
            default -> c > 0xff00 && c < 0xff5f ? c - 0xfee0 : c; // Full-width ASCII.
          };
      ascii[length++] =
          (byte) (Character.isDigit(c) ? '0' + Character.digit(c, 10) : same < 128 ? same : '?');
    }
    return length;
  }

  private boolean readAscii(byte[] text, int from, int to) {
    int start = text[from] == '-' || text[from] == '+' ? from + 1 : from;
    int marks = 0;
    int first = -1;
    int last = -1;
    int end = start;
    long digits = 0;
    for (; end < to; end++) {
      byte b = text[end];
      if (isDigit(b)) {
        digits = 10 * digits + (b - '0');
      } else if (b == '.' || b == ',' || b == ' ' || b == '\'') {
        first = marks++ == 0 ? end : first;
        last = end;
      } else {
        break;
      }
    }
    int count = end - start - marks;
    if (count == 0 || (end < to && !isExponent(text, end, to))) {
      return false;
    }
    boolean decimal =
        marks > 0 && other(text[last]) != 0 && (marks == 1 || text[last] != text[first]);
    int point = decimal ? last : end;
    boolean grouped = marks > (decimal ? 1 : 0);
    if ((grouped && !isGrouped(text, start, first, point))
        || (decimal && point + 1 == end && text[point] == ',')) {
      return false;
    }
    boolean open = decimal && !grouped && end == to && isGrouped(text, start, point, end);
    twoWay = open ? text[point] : 0;
    shown = open ? 0 : decimal ? text[point] : grouped ? other(text[first]) : 0;
    double sign = text[from] == '-' ? -1 : 1;
    thousands = sign * (double) digits;
    if (count <= EXACT_DIGITS && end == to) {
      // Both are exact, so the quotient is correctly rounded.
      value = thousands / TENS[decimal ? end - point - 1 : 0];
      rounded = false;
      return true;
    }
    return readLong(text, start, point, end, to, sign);
  }

  private boolean readLong(byte[] text, int start, int point, int end, int to, double sign) {
    int length = 0;
    int significant = 0;
    int sinceFirst = 0;
    for (int at = start; at < end; at++) {
      if (isDigit(text[at])) {
        plain[length++] = text[at];
        sinceFirst += sinceFirst > 0 || text[at] != '0' ? 1 : 0;
        significant = text[at] == '0' ? significant : sinceFirst;
      } else if (at == point) {
        plain[length++] = '.';
      }
    }
    System.arraycopy(text, end, plain, length, to - end);
    value = sign * JavaDoubleParser.parseDouble(plain, 0, length + to - end);
    rounded = significant > EXACT_DIGITS;
    return Double.isFinite(value) && (value != 0 || significant == 0);
  }

  /** Whether the digits are grouped as in 1,234,567 or India's 12,34,567. */
  private static boolean isGrouped(byte[] text, int start, int first, int end) {
    if (first == start
        || first - start > 3
        || text[start] == '0'
        || end - first < 4
        || text[end - 4] != text[first]) {
      return false;
    }
    int step = end - first > 4 && text[first + 3] == text[first] && first - start < 3 ? 3 : 4;
    for (int at = first; at < end; at++) {
      boolean mark = at <= end - 4 && (at - first) % step == 0;
      if (mark ? text[at] != text[first] : !isDigit(text[at])) {
        return false;
      }
    }
    return true;
  }

  private static boolean isExponent(byte[] text, int from, int to) {
    int at =
        from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+') ? from + 2 : from + 1;
    boolean sound = (text[from] == 'e' || text[from] == 'E') && at < to;
    for (; at < to; at++) {
      sound &= isDigit(text[at]);
    }
    return sound;
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  /** The comma for the point, the point for the comma, and otherwise 0. */
  private static byte other(byte mark) {
    return (byte) (mark == '.' ? ',' : mark == ',' ? '.' : 0);
  }
}
