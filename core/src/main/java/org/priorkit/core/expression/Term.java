package org.priorkit.core.expression;

import org.priorkit.core.check.RefusalException;

/**
 * A parameter, or the difference or ratio of two: {@code p}, {@code p[B] - p[A]}, {@code p[B] /
 * p[A]}.
 *
 * @param first the name of the first parameter
 * @param operator what joins it to the second
 * @param second the name of the second; empty text if there is none
 */
public record Term(String first, Operator operator, String second) {
  /** What joins two parameters. */
  public enum Operator {
    /** There is only one. */
    NONE,
    /** The first minus the second. */
    DIFFERENCE,
    /** The first divided by the second. */
    RATIO
  }

  /**
   * Reads a term.
   *
   * @throws RefusalException with the place, if the text is not one
   */
  public static Term parse(String text) {
    var in = new Cursor(text);
    Term term = read(in);
    in.expectEnd(term.operator == Operator.NONE ? "'-' or '/'" : "nothing more");
    return term;
  }

  static Term read(Cursor in) {
    String first = parameter(in);
    if (in.take('-')) {
      return new Term(first, Operator.DIFFERENCE, parameter(in));
    }
    return in.take('/')
        ? new Term(first, Operator.RATIO, parameter(in))
        : new Term(first, Operator.NONE, "");
  }

  static String parameter(Cursor in) {
    String name = in.atNumber() ? "" : in.run(Parser::isNamePart);
    if (name.isEmpty()) {
      throw in.failure("a parameter, such as p or p[A],");
    }
    return in.peek() == '[' ? name + in.bracketed() : name;
  }

  @Override
  public String toString() {
    return switch (operator) {
      case NONE -> first;
      case DIFFERENCE -> first + " - " + second;
      case RATIO -> first + " / " + second;
    };
  }
}
