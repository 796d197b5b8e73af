package org.example.application;

import org.priorkit.core.catalog.Catalog;
import org.priorkit.jeffreys.Jeffreys;
import org.priorkit.univariate.Binomial;

/** Fits 7 successes in 20 trials under Jeffreys' prior, and lists the priors that it could name. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    var posterior = Binomial.model(Jeffreys.of(Binomial.likelihood())).observe(7, 20).posterior();
    System.out.println(posterior);
    System.out.println(posterior.interval(0.95));
    System.out.println(Catalog.installed().priors().stream().map(p -> p.entry().name()).toList());
  }
}
