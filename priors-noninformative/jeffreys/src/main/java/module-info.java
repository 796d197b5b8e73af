import org.jspecify.annotations.NullMarked;

/** Jeffreys' prior, for any likelihood that states its Fisher information. */
@NullMarked
module org.priorkit.jeffreys {
  requires transitive org.priorkit.core;
  requires static org.jspecify;

  exports org.priorkit.jeffreys;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.jeffreys.plugin.JeffreysPlugin;
}
