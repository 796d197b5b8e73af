import org.jspecify.annotations.NullMarked;

/** JUnit 5 contracts for a distribution, a prior and a likelihood. */
@NullMarked
module org.priorkit.testkit {
  requires transitive org.priorkit.core;
  requires transitive org.junit.jupiter.api;
  requires static org.jspecify;

  exports org.priorkit.testkit;
}
