package org.priorkit.multivariate.normal;

import java.util.List;
import java.util.function.DoubleFunction;
import org.priorkit.core.Kernel;
import org.priorkit.core.Outcome;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/** A number whose law is known for each value of one parameter in a range. */
record Conditional(Range range, DoubleFunction<Univariate> law) implements Outcome {
  @Override
  public Univariate given(double theta) {
    return law.apply(theta);
  }

  @Override
  public Kernel<Double> kernel(double outcome) {
    return Kernel.of(range, theta -> given(theta).logDensity(outcome), List.of());
  }
}
