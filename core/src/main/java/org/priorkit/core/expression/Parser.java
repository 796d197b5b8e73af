package org.priorkit.core.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.priorkit.core.expression.Expression.Argument;
import org.priorkit.core.expression.Expression.Call;
import org.priorkit.core.expression.Expression.Items;
import org.priorkit.core.expression.Expression.Scalar;

/**
 * Reads an expression by recursive descent.
 *
 * <pre>
 * value    = number | "[" value {"," value} "]" | sum
 * sum      = call | number "*" call {"+" number "*" call}
 * call     = name ["(" [argument {"," argument}] ")"] | "(" sum ")"
 * argument = [(name | quoted) "="] value
 * </pre>
 */
final class Parser {
  private static final int DEEPEST = 32;

  private final Cursor in;
  private int depth;

  Parser(String text) {
    in = new Cursor(text);
  }

  static boolean isNamePart(int c) {
    return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
  }

  Call whole() {
    Call call = sum();
    in.expectEnd(
        in.peek() == '+' ? "a weight before each part, as in 0.5*a + 0.5*b," : "nothing more");
    return call;
  }

  private Call sum() {
    if (!in.atNumber()) {
      return call();
    }
    var arguments = new ArrayList<Argument>();
    do {
      if (!in.atNumber()) {
        throw in.failure("a weight, as in 0.5*a + 0.5*b,");
      }
      arguments.add(new Argument(Optional.empty(), new Scalar(in.number())));
      in.expect('*', "'*' after the weight");
      arguments.add(new Argument(Optional.empty(), call()));
    } while (in.take('+'));
    return new Call(Expression.MIXTURE, List.copyOf(arguments));
  }

  private Call call() {
    if (in.take('(')) {
      Call inner = nested(this::sum);
      in.expect(')', "')'");
      return inner;
    }
    String name = in.atNumber() ? "" : in.run(Parser::isNamePart);
    if (name.isEmpty()) {
      throw in.failure("a name or a number");
    }
    List<Argument> arguments = in.take('(') ? list(this::argument, ')') : List.of();
    return new Call(name.toLowerCase(Locale.ROOT), arguments);
  }

  private Argument argument() {
    int start = in.position();
    boolean quoted = in.peek() == '"' || in.peek() == '\'';
    String name = quoted ? in.quoted() : in.run(Parser::isNamePart);
    if (!name.isEmpty() && in.take('=')) {
      return new Argument(Optional.of(name), value());
    }
    in.moveTo(start);
    return new Argument(Optional.empty(), value());
  }

  private Expression value() {
    if (in.take('[')) {
      return new Items(list(this::value, ']'));
    }
    int start = in.position();
    if (in.atNumber()) {
      double number = in.number();
      if (in.peek() != '*') {
        return new Scalar(number);
      }
      in.moveTo(start);
    }
    return sum();
  }

  private <T> List<T> list(Supplier<T> item, char close) {
    var items = new ArrayList<T>();
    if (!in.take(close)) {
      do {
        items.add(nested(item));
      } while (in.take(','));
      in.expect(close, "',' or '" + close + "'");
    }
    return List.copyOf(items);
  }

  private <T> T nested(Supplier<T> inner) {
    if (++depth > DEEPEST) {
      throw in.failure("brackets at most " + DEEPEST + " deep");
    }
    T result = inner.get();
    depth--;
    return result;
  }
}
