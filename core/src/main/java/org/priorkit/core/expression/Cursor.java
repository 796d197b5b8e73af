package org.priorkit.core.expression;

import java.util.function.IntPredicate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;

/** A position in a user's text, with the steps that the parsers share. */
final class Cursor {
  private static final int LONGEST_TEXT = 1_000_000;

  private final String text;
  private int at;

  Cursor(String text) {
    if (text.length() > LONGEST_TEXT) {
      throw Require.failure(
          "the expression's length", text.length(), "at most " + LONGEST_TEXT + " characters");
    }
    this.text = text;
  }

  int position() {
    return at;
  }

  void moveTo(int position) {
    at = position;
  }

  /** The next character that is not a space, or 0 at the end. A typeset minus reads as a hyphen. */
  char peek() {
    while (at < text.length()
        && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
      at++;
    }
    return here();
  }

  private char here() {
    char c = at < text.length() ? text.charAt(at) : 0;
    return c == '−' ? '-' : c;
  }

  boolean take(char wanted) {
    boolean found = peek() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  void expect(char wanted, String description) {
    if (!take(wanted)) {
      throw failure(description);
    }
  }

  void expectEnd(String description) {
    peek();
    if (at < text.length()) {
      throw failure(description);
    }
  }

  /** The run of characters that pass the test; it may be empty. */
  String run(IntPredicate test) {
    peek();
    int start = at;
    while (at < text.length() && test.test(text.codePointAt(at))) {
      at += Character.charCount(text.codePointAt(at));
    }
    return text.substring(start, at);
  }

  /** The text between the quotes that open here. A doubled quote stands for one. */
  String quoted() {
    char quote = peek();
    var content = new StringBuilder();
    while (true) {
      int close = text.indexOf(quote, at + 1);
      if (close < 0) {
        at = text.length();
        throw failure("a closing quote");
      }
      content.append(text, at + 1, close);
      at = close + 1;
      if (here() != quote) {
        return content.toString();
      }
      content.append(quote);
    }
  }

  /** The text from the bracket that opens here to its partner, both included. */
  String bracketed() {
    int start = at;
    for (int depth = 0; at < text.length(); ) {
      char c = text.charAt(at);
      if (c == '"' && text.indexOf('"', at + 1) > 0) {
        at = text.indexOf('"', at + 1);
      }
      depth += c == '[' ? 1 : c == ']' ? -1 : 0;
      at++;
      if (depth == 0) {
        return text.substring(start, at);
      }
    }
    throw failure("']'");
  }

  boolean atNumber() {
    char c = peek();
    return c == '-' || c == '+' || c == '.' || (c >= '0' && c <= '9');
  }

  double number() {
    peek();
    int start = at;
    skipSign();
    int digits = skipDigits();
    if (here() == '.') {
      at++;
      digits += skipDigits();
    }
    int exponent = at;
    boolean valid = digits > 0;
    if (valid && (here() == 'e' || here() == 'E')) {
      at++;
      skipSign();
      valid = skipDigits() > 0;
    }
    double value = valid ? Double.parseDouble(text.substring(start, at).replace('−', '-')) : 0;
    boolean underflows =
        value == 0 && text.substring(start, exponent).chars().anyMatch(c -> c > '0' && c <= '9');
    if (!valid || underflows || Double.isInfinite(value)) {
      at = start;
      throw failure(valid ? "a number from 1e-308 to 1e308 in size" : "a number");
    }
    return value;
  }

  private void skipSign() {
    at += here() == '-' || here() == '+' ? 1 : 0;
  }

  private int skipDigits() {
    int start = at;
    while (here() >= '0' && here() <= '9') {
      at++;
    }
    return at - start;
  }

  RefusalException failure(String expected) {
    return new RefusalException(
        "Cannot read "
            + Spelling.quoted(text)
            + ": expected "
            + expected
            + (at < text.length()
                ? " at character "
                    + (at + 1)
                    + ", where it says "
                    + Spelling.quoted(text.substring(at))
                : " at the end")
            + ".");
  }
}
