package org.priorkit.core.catalog;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.core.expression.Expression;

/** Reads and writes signatures such as {@code beta(a, b)}. */
final class Signatures {
  private Signatures() {}

  static String name(String signature) {
    return Expression.parse(signature).name();
  }

  static List<String> parameters(String signature) {
    var names = new ArrayList<String>();
    for (Expression.Argument argument : Expression.parse(signature).arguments()) {
      names.add(argument.toString());
    }
    return List.copyOf(names);
  }

  static String of(String name, List<String> parameters) {
    return parameters.isEmpty() ? name : name + "(" + String.join(", ", parameters) + ")";
  }
}
