import org.jspecify.annotations.NullMarked;

/** The normal with both parameters unknown, the multinomial and the multivariate normal. */
@NullMarked
module org.priorkit.multivariate {
  requires transitive org.priorkit.core;
  requires transitive org.priorkit.univariate;
  requires ejml.core;
  requires ejml.ddense;
  requires static org.jspecify;

  exports org.priorkit.multivariate.multinomial;
  exports org.priorkit.multivariate.mvnormal;
  exports org.priorkit.multivariate.normal;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.multivariate.plugin.NormalPlugin,
      org.priorkit.multivariate.plugin.MultinomialPlugin,
      org.priorkit.multivariate.plugin.MvNormalPlugin;
}
