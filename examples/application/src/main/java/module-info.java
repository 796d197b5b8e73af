/** An application that takes the one-parameter models and Jeffreys' prior, and nothing else. */
module org.example.application {
  requires org.priorkit.jeffreys;
  requires org.priorkit.univariate;
}
