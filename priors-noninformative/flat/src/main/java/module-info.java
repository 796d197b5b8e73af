import org.jspecify.annotations.NullMarked;

/** The flat prior, for any likelihood. */
@NullMarked
module org.priorkit.flat {
  requires transitive org.priorkit.core;
  requires static org.jspecify;

  exports org.priorkit.flat;

  provides org.priorkit.core.catalog.Plugin with
      org.priorkit.flat.plugin.FlatPlugin;
}
