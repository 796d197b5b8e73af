import org.jspecify.annotations.NullMarked;

/** Contrasts between parameters, for any prior. */
@NullMarked
module org.priorkit.analysis {
  requires transitive org.priorkit.core;
  requires static org.jspecify;

  exports org.priorkit.analysis;
}
