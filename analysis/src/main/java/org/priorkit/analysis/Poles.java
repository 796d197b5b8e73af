package org.priorkit.analysis;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;

/**
 * Quadrature meets a pole only at an end of its range, so a range is cut at any that lies inside.
 */
final class Poles {
  private Poles() {}

  /** The ends of a mixture's parts that lie inside its range, and where its density is infinite. */
  static DoubleStream of(Univariate law) {
    if (!(law instanceof Mixture<?>)) {
      return DoubleStream.empty();
    }
    return ((Mixture<Double>) law)
        .parts().stream()
            .map(Univariate::of)
            .flatMapToDouble(
                part -> DoubleStream.concat(DoubleStream.of(part.space().upper()), of(part)))
            .filter(x -> x < law.space().upper() && law.logDensity(x) == Double.POSITIVE_INFINITY);
  }

  /** The integral of exp(logValue), in pieces that meet at these poles. */
  static double mass(
      Range range, DoubleUnaryOperator logValue, List<Landmark> marks, DoubleStream poles) {
    double[] inside =
        poles.filter(pole -> pole > range.lower() && pole < range.upper()).sorted().toArray();
    if (inside.length > 0) {
      try {
        return inPieces(range, logValue, marks, inside);
      } catch (RefusalException tooCoarse) {
        // Far from 0, nodes cannot come near enough to an end. Halving may still close in on a weak
        // pole.
      }
    }
    return Quadrature.mass(range, logValue, marks);
  }

  private static double inPieces(
      Range range, DoubleUnaryOperator logValue, List<Landmark> marks, double[] poles) {
    double from = range.lower();
    double sum = 0;
    for (double pole : poles) {
      if (pole > from) {
        sum += Quadrature.mass(new Range(from, pole), logValue, marks);
        from = pole;
      }
    }
    return sum + Quadrature.mass(new Range(from, range.upper()), logValue, marks);
  }
}
