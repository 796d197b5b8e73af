import org.jspecify.annotations.NullMarked;

/** Priors whose posteriors come by quadrature. */
@NullMarked
module org.priorkit.nonconjugate {
  requires transitive org.priorkit.core;
  requires org.priorkit.univariate;
  requires org.apache.commons.numbers.gamma;
  requires static org.jspecify;

  exports org.priorkit.nonconjugate;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.nonconjugate.plugin.NonconjugatePlugin;
}
