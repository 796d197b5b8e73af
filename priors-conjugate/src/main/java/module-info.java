import org.jspecify.annotations.NullMarked;

/** The conjugate priors of the one-parameter likelihoods. */
@NullMarked
module org.priorkit.conjugate {
  requires transitive org.priorkit.core;
  requires transitive org.priorkit.univariate;
  requires static org.jspecify;

  exports org.priorkit.conjugate;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.conjugate.plugin.ConjugatePlugin;
}
