import org.jspecify.annotations.NullMarked;

/** The interfaces, Bayes' rule, quadrature, the catalog and the expression language. */
@NullMarked
module org.priorkit.core {
  requires static org.jspecify;

  exports org.priorkit.core;
  exports org.priorkit.core.catalog;
  exports org.priorkit.core.check;
  exports org.priorkit.core.data;
  exports org.priorkit.core.expression;
  exports org.priorkit.core.concurrent to
      org.priorkit.multivariate,
      org.priorkit.analysis,
      org.priorkit.hierarchical,
      org.priorkit.cli;
  exports org.priorkit.core.numeric to
      org.priorkit.univariate,
      org.priorkit.multivariate,
      org.priorkit.analysis,
      org.priorkit.hierarchical,
      org.priorkit.nonconjugate,
      org.priorkit.cli;

  uses org.priorkit.core.catalog.Plugin;
}
