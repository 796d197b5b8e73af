package org.priorkit.core.expression;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;

/** A prior or likelihood as the user wrote it. {@link #toString} gives it in a tidy form. */
public sealed interface Expression {
  /** The name that {@code w*a + w*b} calls, with the arguments w, a, w, b. */
  String MIXTURE = "mixture";

  /**
   * Reads an expression such as {@code 0.8*beta(4, 16) + 0.2*beta(a=1, b=1)}.
   *
   * @throws RefusalException with the place, if the text is not one
   */
  static Call parse(String text) {
    return new Parser(text).whole();
  }

  /** The text of a call with numbers by position, such as {@code beta(2, 8)}. */
  static String call(String name, double... arguments) {
    var text = new StringJoiner(", ", name + "(", ")");
    for (double argument : arguments) {
      text.add(Numbers.exact(argument));
    }
    return text.toString();
  }

  /** The text of an argument's name, in quotes if it needs them. */
  static String name(String name) {
    return !name.isEmpty() && name.codePoints().allMatch(Parser::isNamePart)
        ? name
        : '"' + name.replace("\"", "\"\"") + '"';
  }

  /**
   * A number.
   *
   * @param value its value
   */
  record Scalar(double value) implements Expression {
    @Override
    public String toString() {
      return Numbers.exact(value);
    }
  }

  /**
   * A list in square brackets.
   *
   * @param items its items
   */
  record Items(List<Expression> items) implements Expression {
    @Override
    public String toString() {
      return items.toString();
    }
  }

  /**
   * One argument of a call.
   *
   * @param name its name; empty if it goes by position
   * @param value its value
   */
  record Argument(Optional<String> name, Expression value) {
    @Override
    public String toString() {
      return name.isPresent() ? Expression.name(name.get()) + "=" + value : value.toString();
    }
  }

  /**
   * A name, with or without arguments.
   *
   * @param name the name
   * @param arguments the arguments
   */
  record Call(String name, List<Argument> arguments) implements Expression {
    @Override
    public String toString() {
      if (arguments.isEmpty()) {
        return name;
      }
      if (!isSum()) {
        var text = new StringJoiner(", ", name + "(", ")");
        for (Argument argument : arguments) {
          text.add(argument.toString());
        }
        return text.toString();
      }
      var text = new StringJoiner(" + ");
      for (int i = 0; i < arguments.size(); i += 2) {
        Expression part = arguments.get(i + 1).value();
        boolean nested = part instanceof Call call && call.isSum();
        text.add(arguments.get(i) + "*" + (nested ? "(" + part + ")" : part));
      }
      return text.toString();
    }

    private boolean isSum() {
      return name.equals(MIXTURE) && !arguments.isEmpty() && arguments.size() % 2 == 0;
    }
  }
}
