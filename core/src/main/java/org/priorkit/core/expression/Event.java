package org.priorkit.core.expression;

import org.priorkit.core.check.RefusalException;

/**
 * A statement about parameters: {@code p > 0.3}, {@code p[B] > p[A]} or {@code p[B] / p[A] < 1.05}.
 * A comparison of two parameters is held as their difference against 0.
 *
 * @param term what is compared
 * @param above whether it must lie above the bound, and not below
 * @param bound what it is compared with
 * @param text the event as the user wrote it
 */
public record Event(Term term, boolean above, double bound, String text) {
  /**
   * Reads an event. Parameters are continuous, so {@code >=} means the same as {@code >}.
   *
   * @throws RefusalException with the place, if the text is not one
   */
  public static Event parse(String text) {
    var in = new Cursor(text);
    Event event;
    if (in.atNumber()) {
      double bound = in.number();
      boolean above = !comparison(in);
      event = new Event(Term.read(in), above, bound, text.strip());
    } else {
      Term term = Term.read(in);
      boolean above = comparison(in);
      event =
          in.atNumber() || term.operator() != Term.Operator.NONE
              ? new Event(term, above, in.number(), text.strip())
              : new Event(
                  new Term(term.first(), Term.Operator.DIFFERENCE, Term.parameter(in)),
                  above,
                  0,
                  text.strip());
    }
    in.expectEnd("nothing more (write events like p > 0.3, p[B] > p[A] or p[B] - p[A] > 0.01)");
    return event;
  }

  private static boolean comparison(Cursor in) {
    boolean above = in.take('>');
    if (!above) {
      in.expect('<', "'>' or '<'");
    }
    in.take('=');
    return above;
  }

  @Override
  public String toString() {
    return text;
  }
}
