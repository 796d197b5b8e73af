import org.jspecify.annotations.NullMarked;

/** Mixtures of any proper priors, and robust priors. */
@NullMarked
module org.priorkit.mixture {
  requires transitive org.priorkit.core;
  requires static org.jspecify;

  exports org.priorkit.mixture;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.mixture.plugin.MixturePlugin;
}
