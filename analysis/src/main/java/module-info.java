import org.jspecify.annotations.NullMarked;

/** Contrasts between parameters, comparisons of priors, elicitation and design. */
@NullMarked
module org.priorkit.analysis {
  requires transitive org.priorkit.core;
  requires org.priorkit.univariate;
  requires commons.math3;
  requires org.apache.commons.numbers.gamma;
  requires static org.jspecify;

  exports org.priorkit.analysis;
  exports org.priorkit.analysis.compare;
  exports org.priorkit.analysis.design;
  exports org.priorkit.analysis.elicit;
}
