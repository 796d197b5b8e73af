package org.priorkit.cli.output;

/** Rounds numbers for a person. */
final class Rounding {
  private static final int MOST_DIGITS = 15;
  private static final int SIGNIFICANT = 4;

  private Rounding() {}

  /** The decimal places that show three digits of a spread. */
  static int places(double spread) {
    return spread > 0 && Double.isFinite(spread) ? 2 - exponent(spread) : MOST_DIGITS;
  }

  /** Adds a number to four digits, or more where a probability would look like 1. */
  static Buffer significant(double number, Buffer into) {
    int places = SIGNIFICANT - 1 - exponent(number);
    if (number > 0.5 && number < 1) {
      places = Math.max(places, 1 - exponent(1 - number));
    }
    return add(number, number == 1 ? 0 : places, into);
  }

  /**
   * Adds a number to so many places. It keeps two digits, so that a small one does not read as 0.
   */
  static Buffer add(double number, int places, Buffer into) {
    if (Double.isNaN(number)) {
      return into.add('-');
    }
    double size = Math.abs(number);
    if (size < Double.MIN_NORMAL || Double.isInfinite(size)) {
      return into.exact(number);
    }
    int exponent = exponent(size);
    int digitsAfterFirst = Math.max(1, places + exponent);
    if (digitsAfterFirst >= MOST_DIGITS) {
      return into.exact(number);
    }
    into.add(number < 0 ? "-" : "");
    if (exponent >= -4 && exponent < 12) {
      return fixed(size, Math.max(0, digitsAfterFirst - exponent), into);
    }
    double mantissa = size / Math.pow(10, exponent);
    boolean carries = mantissa >= 10 - 0.5 / powerOfTen(digitsAfterFirst);
    fixed(carries ? 1 : mantissa, digitsAfterFirst, into);
    return into.add('e').whole(carries ? exponent + 1 : exponent);
  }

  private static Buffer fixed(double size, int places, Buffer into) {
    long unit = powerOfTen(places);
    long scaled = Math.round(size * (double) unit);
    into.whole(scaled / unit);
    if (places == 0) {
      return into;
    }
    long fraction = scaled % unit;
    into.add('.');
    for (long digit = unit / 10; digit > Math.max(1, fraction); digit /= 10) {
      into.add('0');
    }
    return into.whole(fraction);
  }

  private static long powerOfTen(int exponent) {
    long power = 1;
    for (int i = 0; i < exponent; i++) {
      power *= 10;
    }
    return power;
  }

  private static int exponent(double number) {
    return number == 0 ? 0 : (int) Math.floor(Math.log10(Math.abs(number)));
  }
}
