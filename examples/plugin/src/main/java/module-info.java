/** A Priorkit plugin: the Weibull prior and the geometric likelihood. */
module org.example.waiting {
  requires transitive org.priorkit.core;
  requires org.priorkit.univariate;

  exports org.example.waiting;

  provides org.priorkit.core.catalog.Plugin with
      org.example.waiting.WaitingPlugin;
}
