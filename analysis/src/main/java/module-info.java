import org.jspecify.annotations.NullMarked;

/** Contrasts between parameters, and comparisons of priors. */
@NullMarked
module org.priorkit.analysis {
  requires transitive org.priorkit.core;
  requires static org.jspecify;

  exports org.priorkit.analysis;
  exports org.priorkit.analysis.compare;
}
