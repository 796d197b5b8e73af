package org.priorkit.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Tally;

/**
 * The laws of a likelihood. Extend it and supply the likelihood, some values of its parameter, and
 * the model as a textbook has it: how a row arises, and its probability. Write those two without
 * the code under test. For one parameter, extend {@link ScalarLikelihoodContract}.
 *
 * @param <S> the statistic
 * @param <P> the type of the parameter
 */
public abstract class LikelihoodContract<S extends Statistic<S>, P> {
  private static final int FEW = 24;
  private static final int MANY = 40_000;

  /** For subclasses. */
  protected LikelihoodContract() {}

  /** The likelihood. */
  protected abstract Likelihood<S, P> likelihood();

  /**
   * Two or more values of the parameter, far apart and clear of the edges of its space, in the free
   * coordinates that the Fisher information is stated for.
   */
  protected abstract List<double[]> points();

  /** The parameter with these coordinates. */
  protected abstract P parameter(double[] coordinates);

  /** A random row under this value of the parameter, in the first layout. */
  protected abstract Row simulate(P theta, RandomGenerator random);

  /** The log of a row's probability or density, constants included. */
  protected abstract double logProbability(Row row, P theta);

  /** The positions of the coordinates in each of the Fisher blocks; by default, one block. */
  protected List<int[]> blocks() {
    return List.of(allCoordinates());
  }

  /** The catalog that reads the expression back; by default, the installed one. */
  protected Catalog catalog() {
    return Catalog.installed();
  }

  /** The kernel of any rows is the product of their probabilities. */
  @Test
  public final void theKernelIsTheProbabilityOfTheRows() {
    for (double[] point : points()) {
      List<Row> rows = rows(point, FEW);
      rows.forEach(row -> standsFor(List.of(row), layout().summarize(row)));
      standsFor(rows, merged(rows));
    }
  }

  /** Rows may be merged in any order and any grouping. */
  @Test
  public final void mergesAgree() {
    var rows = new ArrayList<>(someRows());
    for (int split = 1; split < FEW; split++) {
      Collections.shuffle(rows, new Random(split));
      standsFor(rows, merged(rows.subList(split, FEW)).merge(merged(rows.subList(0, split))));
    }
  }

  /** The empty statistic has the kernel 1, and merging it changes nothing. */
  @Test
  public final void emptyStandsForNoRows() {
    List<Row> rows = someRows();
    S empty = likelihood().empty();
    standsFor(List.of(), empty);
    standsFor(List.of(), empty.merge(empty));
    standsFor(rows, empty.merge(merged(rows)));
    standsFor(rows, merged(rows).merge(empty));
  }

  /** A tally gives what merging row by row does. */
  @Test
  public final void theTallyAgreesWithSummarize() {
    List<Row> rows = someRows();
    standsFor(rows, tallied(rows));
    assertEquals(merged(rows).labels(), tallied(rows).labels(), "the labels");
  }

  /**
   * A statistic survives Java serialization.
   *
   * @throws IOException if it cannot be written
   * @throws ClassNotFoundException if it cannot be read
   */
  @Test
  @SuppressWarnings("unchecked") // What was written is an S.
  public final void theStatisticSurvivesSerialization() throws IOException, ClassNotFoundException {
    List<Row> rows = someRows();
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(merged(rows));
    }
    try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
      standsFor(rows, (S) in.readObject());
    }
  }

  /** The kernel is proportional to its conjugate form, and so is its product with Fisher's root. */
  @Test
  public final void theKernelIsProportionalToItsForm() {
    Kernel<P> kernel = likelihood().kernel(merged(someRows()));
    List<P> values = points().stream().map(this::parameter).toList();
    Laws.proportionalToItsForm(kernel, values);
    Stream.concat(likelihood().fisherDeterminant().stream(), likelihood().fisherBlocks().stream())
        .forEach(fisher -> Laws.proportionalToItsForm(fisher.pow(0.5).times(kernel), values));
  }

  /**
   * The stated determinants are proportional, within 10%, to those of −∂² log L / ∂θ² for 40,000
   * simulated rows. Each block is varied with the other coordinates held still.
   */
  @Test
  public final void theFisherInformationMatchesTheLikelihood() {
    assumeTrue(likelihood().fisherDeterminant().isPresent(), "it states no Fisher information");
    assertTrue(points().size() > 1, "proportion takes two points to check");
    matchesCurvature(likelihood().fisherDeterminant().orElseThrow(), allCoordinates());
    List<Kernel<P>> stated = likelihood().fisherBlocks();
    assertEquals(blocks().size(), stated.size(), "the number of Fisher blocks");
    for (int i = 0; i < stated.size(); i++) {
      matchesCurvature(stated.get(i), blocks().get(i));
    }
  }

  /** The expression names this likelihood in the catalog. */
  @Test
  public final void theExpressionReadsBack() {
    Likelihood<?, ?> read = catalog().likelihood(likelihood().expression());
    assertEquals(likelihood().getClass(), read.getClass());
    assertEquals(likelihood().expression(), read.expression());
  }

  private void matchesCurvature(Kernel<P> stated, int[] block) {
    var logRatios = new ArrayList<Double>();
    for (double[] other : points()) {
      double[] point = points().get(0).clone();
      IntStream.of(block).forEach(i -> point[i] = other[i]);
      Kernel<P> kernel = likelihood().kernel(tallied(rows(point, MANY))).unscaled();
      double observed = Curvature.logDeterminant(x -> kernel.logValue(parameter(x)), point, block);
      logRatios.add(stated.logValue(parameter(point)) - observed);
    }
    logRatios.forEach(
        ratio -> Laws.near(logRatios.get(0), ratio, 0.1, "log(stated / observed information)"));
  }

  private void standsFor(List<Row> rows, S statistic) {
    for (double[] point : points()) {
      P theta = parameter(point);
      double expected = rows.stream().mapToDouble(row -> logProbability(row, theta)).sum();
      Laws.near(
          expected,
          likelihood().kernel(statistic).logValue(theta),
          1e-10 * (1 + Math.abs(expected)),
          "the log kernel of " + rows.size() + " rows");
    }
  }

  private int[] allCoordinates() {
    return IntStream.range(0, points().get(0).length).toArray();
  }

  private Layout<S> layout() {
    return likelihood().layouts().get(0);
  }

  private List<Row> someRows() {
    return rows(points().get(0), FEW);
  }

  private List<Row> rows(double[] point, int count) {
    var random = new SplittableRandom(count);
    P theta = parameter(point);
    return Stream.generate(() -> simulate(theta, random)).limit(count).toList();
  }

  private S merged(List<Row> rows) {
    return rows.stream().map(layout()::summarize).reduce(S::merge).orElseThrow();
  }

  private S tallied(List<Row> rows) {
    Tally<S> tally = layout().tally();
    rows.forEach(tally::add);
    return tally.statistic();
  }
}
