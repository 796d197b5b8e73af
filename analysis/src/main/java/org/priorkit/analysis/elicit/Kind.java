package org.priorkit.analysis.elicit;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;

/** A two-parameter family that a prior can be elicited in. */
public enum Kind {
  /** For a probability. */
  BETA("beta", Range.UNIT),
  /** For a rate. */
  GAMMA("gamma", Range.POSITIVE),
  /** For a variance. */
  INVGAMMA("invgamma", Range.POSITIVE),
  /** For a mean. */
  NORMAL("normal", Range.REAL),
  /** For a positive number whose log is normal. */
  LOGNORMAL("lognormal", Range.POSITIVE);

  private final String text;

  @SuppressWarnings("ImmutableEnumChecker") // A record of two doubles.
  private final Range range;

  Kind(String text, Range range) {
    this.text = text;
    this.range = range;
  }

  /** The family with this name in expressions. */
  public static Kind named(String name) {
    List<String> names = Stream.of(values()).map(Kind::toString).toList();
    int index = names.indexOf(name.strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw Spelling.unknown("family to elicit named", name, names);
    }
    return values()[index];
  }

  /** The conjugate family for a parameter with this range: beta, gamma or normal. */
  static Kind covering(Range range) {
    return Range.UNIT.contains(range) ? BETA : Range.POSITIVE.contains(range) ? GAMMA : NORMAL;
  }

  /** The values that its members can take. */
  Range range() {
    return range;
  }

  /** From the range to the whole line: the logit, the log, or nothing. */
  Transform link() {
    return this == BETA
        ? Transform.logistic()
        : this == NORMAL ? Transform.identity() : Transform.exp();
  }

  boolean isGaussian() {
    return this == NORMAL || this == LOGNORMAL;
  }

  double inside(String name, double x) {
    if (Require.real(name, x) > range.lower() && x < range.upper()) {
      return x;
    }
    throw Require.failure(name, x, "inside " + range + " for a " + text);
  }

  @Override
  public String toString() {
    return text;
  }
}
