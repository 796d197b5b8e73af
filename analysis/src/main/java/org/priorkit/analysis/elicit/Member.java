package org.priorkit.analysis.elicit;

import org.apache.commons.numbers.gamma.Digamma;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.expression.Expression;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.InverseGamma;
import org.priorkit.univariate.NormalForm;

/**
 * A member of a family, by its two arguments. Searches name it by a location on the link's scale,
 * and a log concentration: log(a + b), the log shape, or the log precision.
 */
record Member(Kind kind, double first, double second) {
  /** The concentrations of a beta, gamma or inverse gamma that are searched. */
  static final double LOOSEST = -20;

  static final double TIGHTEST = Math.log(1e15);

  static Member at(Kind kind, double location, double concentration) {
    double size =
        Math.exp(
            kind.isGaussian()
                ? concentration
                : Math.max(LOOSEST, Math.min(TIGHTEST, concentration)));
    return switch (kind) {
      case BETA ->
          new Member(
              kind,
              Math.max(1e-100, size / (1 + Math.exp(-location))),
              Math.max(1e-100, size / (1 + Math.exp(location))));
      case GAMMA -> new Member(kind, size, finite(size * Math.exp(-location)));
      case INVGAMMA -> new Member(kind, size, finite(size * Math.exp(location)));
      case NORMAL, LOGNORMAL -> new Member(kind, location, finite(1 / Math.sqrt(size)));
    };
  }

  private static double finite(double x) {
    return Math.max(1e-300, Math.min(1e300, x));
  }

  double location() {
    return switch (kind) {
      case BETA, GAMMA -> Math.log(first) - Math.log(second);
      case INVGAMMA -> Math.log(second) - Math.log(first);
      case NORMAL, LOGNORMAL -> first;
    };
  }

  double concentration() {
    return kind.isGaussian()
        ? -2 * Math.log(second)
        : Math.log(kind == Kind.BETA ? first + second : first);
  }

  /** Its rough sd on the link's scale. */
  double width() {
    return kind.isGaussian() ? second : Math.sqrt(1 / first + (kind == Kind.BETA ? 1 / second : 0));
  }

  /** This member, moved by so many widths and with its concentration changed. */
  Member moved(double widths, double concentration) {
    return at(kind, location() + widths * width(), concentration() + concentration);
  }

  Univariate law() {
    return switch (kind) {
      case BETA -> Beta.of(first, second);
      case GAMMA -> Gamma.ofShapeRate(first, second);
      case INVGAMMA -> InverseGamma.ofShapeScale(first, second);
      case NORMAL -> gaussian();
      case LOGNORMAL -> Transformed.of(gaussian(), Transform.exp());
    };
  }

  private Univariate gaussian() {
    return Univariate.of(new NormalForm(first, second).normalize().distribution());
  }

  /** The differential entropy, less a constant of the family. */
  double entropy() {
    return switch (kind) {
      case BETA ->
          LogBeta.value(first, second)
              - (first - 1) * Digamma.value(first)
              - (second - 1) * Digamma.value(second)
              + (first + second - 2) * Digamma.value(first + second);
      case GAMMA ->
          first - Math.log(second) + LogGamma.value(first) + (1 - first) * Digamma.value(first);
      case INVGAMMA ->
          first + Math.log(second) + LogGamma.value(first) - (1 + first) * Digamma.value(first);
      case NORMAL -> Math.log(second);
      case LOGNORMAL -> first + Math.log(second);
    };
  }

  /** The shortest arguments that move it by less than 10^(−digits) of its width. */
  Member rounded(int digits) {
    double relative = kind.isGaussian() ? Math.abs(first) / second : 1 / width();
    int kept = Math.min(17, digits + 1 + (int) Math.ceil(Math.log10(Math.max(1, relative))));
    double location =
        kind.isGaussian() && relative < Math.pow(10, -digits) ? 0 : Numbers.round(first, kept);
    return new Member(kind, location, Numbers.round(second, kind.isGaussian() ? digits + 1 : kept));
  }

  @Override
  public String toString() {
    return Expression.call(kind.toString(), first, second);
  }
}
