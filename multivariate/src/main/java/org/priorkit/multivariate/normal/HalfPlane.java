package org.priorkit.multivariate.normal;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.priorkit.core.Parameter;
import org.priorkit.core.Quantity;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Spelling;

/** Every mean, with every positive variance. */
enum HalfPlane implements Space<MeanVariance> {
  INSTANCE;

  /** The marginal with this name. Only the one that is asked for is worked out. */
  static Univariate marginal(
      Parameter parameter, Supplier<Univariate> mean, Supplier<Univariate> variance) {
    return switch (parameter.toString()) {
      case "mean" -> mean.get();
      case "variance" -> variance.get();
      case "sd" -> variance.get().squareRoot();
      default ->
          throw Spelling.unknown(
              "parameter", parameter.toString(), List.of("mean", "variance", "sd"));
    };
  }

  /** The conditional with these names, if it is of the mean or the variance given the other. */
  static Optional<DoubleFunction<Univariate>> conditional(
      Parameter of,
      Parameter given,
      DoubleFunction<Univariate> mean,
      DoubleFunction<Univariate> variance) {
    return switch (of + "|" + given) {
      case "mean|variance" -> Optional.of(mean);
      case "variance|mean" -> Optional.of(variance);
      default -> Optional.empty();
    };
  }

  @Override
  public Class<MeanVariance> type() {
    return MeanVariance.class;
  }

  @Override
  public boolean contains(Space<?> other) {
    return other instanceof HalfPlane;
  }

  @Override
  public List<Quantity<MeanVariance>> quantities() {
    Quantity<MeanVariance> variance = Quantity.of(MeanVariance.VARIANCE, MeanVariance::variance);
    return List.of(
        Quantity.of(MeanVariance.MEAN, MeanVariance::mean), variance, variance.squareRoot("sd"));
  }

  @Override
  public String toString() {
    return "the pairs of a mean and a variance";
  }
}
