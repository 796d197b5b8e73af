import org.jspecify.annotations.NullMarked;

/** Priors widened about their mean. */
@NullMarked
module org.priorkit.diffuse {
  requires transitive org.priorkit.core;
  requires static org.jspecify;

  exports org.priorkit.diffuse;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.diffuse.plugin.DiffusePlugin;
}
