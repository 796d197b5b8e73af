import org.jspecify.annotations.NullMarked;

/** Beta, gamma, inverse gamma, normal and t, and the one-parameter likelihoods. */
@NullMarked
module org.priorkit.univariate {
  requires transitive org.priorkit.core;
  requires org.apache.commons.numbers.gamma;
  requires static org.jspecify;

  exports org.priorkit.univariate;
  exports org.priorkit.univariate.special to
      org.priorkit.multivariate,
      org.priorkit.hierarchical;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.univariate.plugin.UnivariatePlugin;
}
