import org.jspecify.annotations.NullMarked;

/** The interfaces, Bayes' rule, quadrature, the catalog and the expression language. */
@NullMarked
module org.priorkit.core {
  requires static org.jspecify;

  exports org.priorkit.core.check;
  exports org.priorkit.core.data;
}
