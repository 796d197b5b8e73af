import org.jspecify.annotations.NullMarked;

/** Models with several parameters. */
@NullMarked
module org.priorkit.multivariate {
  requires transitive org.priorkit.core;
  requires org.priorkit.univariate;
  requires ejml.core;
  requires ejml.ddense;
  requires org.apache.commons.numbers.gamma;
  requires static org.jspecify;

  exports org.priorkit.multivariate.mvnormal;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.multivariate.plugin.MvNormalPlugin;
}
