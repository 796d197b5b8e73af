import org.jspecify.annotations.NullMarked;

/** Priors under which groups learn from each other, by quadrature. */
@NullMarked
module org.priorkit.hierarchical {
  requires transitive org.priorkit.core;
  requires org.priorkit.univariate;
  requires org.apache.commons.numbers.gamma;
  requires static org.jspecify;

  exports org.priorkit.hierarchical;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.hierarchical.plugin.HierarchicalPlugin;
}
