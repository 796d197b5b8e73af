package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** The kernels that {@link Kernel} builds. */
final class Kernels {
  private Kernels() {}

  record Conjugate<P>(Space<P> space, Form<P> shape, ToDoubleFunction<P> log) implements Kernel<P> {
    @Override
    public double logValue(P theta) {
      return log.applyAsDouble(theta);
    }

    @Override
    public Optional<Form<P>> form() {
      return Optional.of(shape);
    }
  }

  record Scalar(Range space, DoubleUnaryOperator log, List<Landmark> landmarks)
      implements Kernel<Double> {
    @Override
    public double logValue(Double theta) {
      return log.applyAsDouble(theta);
    }
  }

  record Density<P>(Distribution<P> distribution) implements Kernel<P> {
    @Override
    public Space<P> space() {
      return distribution.space();
    }

    @Override
    public double logValue(P theta) {
      return distribution.logDensity(theta);
    }

    @Override
    public Optional<Form<P>> form() {
      return distribution.form();
    }

    @Override
    public List<Landmark> landmarks() {
      return distribution instanceof Univariate scalar ? scalar.landmarks() : List.of();
    }
  }

  record Product<P>(Kernel<P> left, Kernel<P> right) implements Kernel<P> {
    @Override
    public Space<P> space() {
      return left.space().intersection(right.space());
    }

    @Override
    public double logValue(P theta) {
      return left.logValue(theta) + right.logValue(theta);
    }

    @Override
    public Optional<Form<P>> form() {
      Optional<Form<P>> a = left.form();
      Optional<Form<P>> b = right.form();
      if (a.isEmpty() || b.isEmpty()) {
        return Optional.empty();
      }
      Optional<Form<P>> product = a.get().times(b.get());
      return product.isPresent() ? product : b.get().times(a.get());
    }

    @Override
    public List<Landmark> landmarks() {
      var both = new ArrayList<>(left.landmarks());
      both.addAll(right.landmarks());
      return both;
    }
  }

  record Power<P>(Kernel<P> base, double exponent) implements Kernel<P> {
    @Override
    public Space<P> space() {
      return base.space();
    }

    @Override
    public double logValue(P theta) {
      return exponent * base.logValue(theta);
    }

    @Override
    public Optional<Form<P>> form() {
      return base.form().map(form -> form.pow(exponent));
    }

    @Override
    public List<Landmark> landmarks() {
      return base.landmarks();
    }
  }

  record Scaled<P>(Kernel<P> unscaled, double logFactor) implements Kernel<P> {
    @Override
    public Space<P> space() {
      return unscaled.space();
    }

    @Override
    public double logValue(P theta) {
      return logFactor + unscaled.logValue(theta);
    }

    @Override
    public Optional<Form<P>> form() {
      return unscaled.form();
    }

    @Override
    public List<Landmark> landmarks() {
      return unscaled.landmarks();
    }
  }
}
