package org.priorkit.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.priorkit.analysis.elicit.Approximation;
import org.priorkit.analysis.elicit.Elicit;
import org.priorkit.analysis.elicit.Elicited;
import org.priorkit.analysis.elicit.Kind;
import org.priorkit.analysis.elicit.Quantile;
import org.priorkit.cli.output.Format;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Value;
import org.priorkit.core.Univariate;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;

/** {@code elicit}: a prior from beliefs, or from draws. */
final class ElicitCommand implements Command {
  private final Option family;
  private final Option quantile;
  private final Option mean;
  private final Option sd;
  private final Option size;
  private final Option between;
  private final Option mass;
  private final Option draws;
  private final Option column;
  private final Option components;
  private final EncodingOption encoding;
  private final Option likelihood;
  private final QuestionOptions questions;
  private final FormatOption format;

  ElicitCommand(Syntax syntax) {
    syntax.about(
        "FAMILY [OPTIONS]",
        "A prior from beliefs, or from draws. It prints what describe does.",
        """
          priorkit elicit beta --quantile 0.5=0.3 --quantile 0.9=0.5
          priorkit elicit gamma --mean 2 --sd 0.5 --likelihood poisson
          priorkit elicit lognormal --between 10,40 --mass 0.9
          priorkit elicit beta --draws past.csv --column p --components 2\
        """);
    family = syntax.operand("FAMILY", "beta, gamma, invgamma, normal or lognormal.");
    quantile =
        syntax.repeated(
            "--quantile",
            "P=X",
            "The parameter is below X with probability P. Two are met exactly, and more by least squares.");
    mean = syntax.single("--mean", "M", "The mean, with --sd or --n.");
    sd = syntax.single("--sd", "S", "The standard deviation.");
    size =
        syntax.single(
            "--n", "N", "How many trials, units of exposure or observations the prior is worth.");
    between =
        syntax.single(
            "--between", "L,U", "An interval. The prior is the widest with --mass in it.");
    mass = syntax.single("--mass", "P", "The probability of --between. Default: 0.9.");
    draws =
        syntax.single(
            "--draws", "FILE", "A file of at least 100 draws, to be matched by a mixture.");
    column = syntax.single("--column", "NAME", "The column of draws, if the file has several.");
    components =
        syntax.single(
            "--components", "K", "The mixture's number of parts. Default: as few as match.");
    encoding = new EncodingOption(syntax);
    likelihood = Description.likelihoodOption(syntax);
    questions = new QuestionOptions(syntax, "--quantile-at");
    format = new FormatOption(syntax);
  }

  @Override
  public void run(Catalog catalog, Console console) {
    Kind kind = Kind.named(family.value().orElseThrow());
    Questions asked = questions.questions();
    Format chosen = format.format();
    checkOneWay();
    List<Quantile> beliefs = quantile.values().stream().map(this::belief).toList();
    Elicited found =
        quantile.isGiven()
            ? Elicit.fromQuantiles(kind, beliefs)
            : draws.isGiven() ? fromDraws(kind, console) : fromSummary(kind, catalog);
    Optional<String> model = likelihood.value();
    String text = found.expression();
    if (model.isPresent()
        && catalog.likelihood(model.get()).isVariance()
        && kind != Kind.INVGAMMA) {
      text = "on_variance(" + text + ")";
    }
    List<Section> result = new Description(text, model, asked, catalog).sections();
    if (beliefs.size() > 2 || draws.isGiven()) {
      result.add(FitFacts.error("error", found));
    }
    if (beliefs.size() > 2) {
      result.add(misfit(beliefs, found.distribution()));
    }
    if (chosen == Format.CSV) {
      console.note("The prior is " + text + ".");
    }
    chosen.write(result, console.out());
  }

  private void checkOneWay() {
    List<List<Option>> ways =
        List.of(
            List.of(quantile),
            List.of(mean, sd, size),
            List.of(between, mass),
            List.of(draws, column, components));
    List<List<Option>> used =
        ways.stream().filter(way -> way.stream().anyMatch(Option::isGiven)).toList();
    if (used.size() != 1
        || !used.get(0).get(0).isGiven()
        || (mean.isGiven() && sd.isGiven() == size.isGiven())) {
      throw new RefusalException(
          "Give beliefs in exactly one way: --quantile P=X two or more times; --mean with --sd or --n; --between L,U with --mass; or --draws FILE.");
    }
  }

  private Quantile belief(String text) {
    double[] pair = pair(quantile, text, "=", "a probability and a value, such as 0.9=0.5");
    return new Quantile(pair[0], pair[1]);
  }

  private static double[] pair(Option option, String text, String separator, String wanted) {
    String[] halves = text.split(separator, -1);
    if (halves.length != 2) {
      throw option.invalid(text, wanted);
    }
    return new double[] {option.number(halves[0]), option.number(halves[1])};
  }

  private Elicited fromSummary(Kind kind, Catalog catalog) {
    if (between.isGiven()) {
      double[] ends =
          pair(between, between.value().orElseThrow(), ",", "two numbers, such as 0.2,0.6");
      return Elicit.fromInterval(kind, ends[0], ends[1], mass.isGiven() ? mass.number() : 0.9);
    }
    if (sd.isGiven()) {
      return Elicit.fromMeanAndSd(kind, mean.number(), sd.number());
    }
    return likelihood.isGiven()
        ? Elicit.fromMeanAndSize(
            kind,
            mean.number(),
            size.number(),
            catalog.likelihood(likelihood.value().orElseThrow()))
        : Elicit.fromMeanAndSize(kind, mean.number(), size.number());
  }

  private Elicited fromDraws(Kind kind, Console console) {
    double[] values =
        DrawsFile.read(draws.value().orElseThrow(), column.value(), encoding.charset(), console);
    Univariate target = Approximation.ofDraws(kind, values);
    return components.isGiven()
        ? Approximation.withParts(
            target,
            kind,
            (int)
                Math.min(Integer.MAX_VALUE, Require.count(components.name(), components.number())))
        : Approximation.within(target, kind, Approximation.accuracyOfDraws(values.length));
  }

  private static Grid misfit(List<Quantile> beliefs, Univariate prior) {
    List<List<Value>> rows =
        beliefs.stream()
            .map(
                belief ->
                    DoubleStream.of(
                            belief.p(),
                            belief.value(),
                            prior.cdf(belief.value()),
                            prior.quantile(belief.p()))
                        .mapToObj(Value::of)
                        .toList())
            .toList();
    return new Grid("misfit", List.of("p", "value", "fitted_p", "fitted_value"), rows);
  }
}
