package org.priorkit.cli;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;
import picocli.CommandLine;

/**
 * An option or operand, whose values can be read once the arguments are parsed.
 *
 * @param name its name in messages
 * @param spec picocli's record of it
 */
record Option(String name, CommandLine.Model.ArgSpec spec) {
  List<String> values() {
    return spec.stringValues();
  }

  boolean isGiven() {
    // An option whose value was left out has no values.
    return spec.command().commandLine().getParseResult().matchedArgs().contains(spec);
  }

  Optional<String> value() {
    return values().isEmpty() ? Optional.empty() : Optional.of(values().get(0));
  }

  /** The value, which must be one of the choices; the first of them if none is given. */
  String choice(String... choices) {
    String choice = value().orElse(choices[0]).toLowerCase(Locale.ROOT);
    if (!List.of(choices).contains(choice)) {
      throw Spelling.unknown(name, choice, List.of(choices));
    }
    return choice;
  }

  /** This option's value, which was given, as a finite number. */
  double number() {
    return number(value().orElseThrow());
  }

  /** Reads part of this option's text as a finite number. */
  double number(String text) {
    try {
      return Require.real(name, new BigDecimal(text.strip()).doubleValue());
    } catch (NumberFormatException e) {
      throw invalid(text, "a number, such as 0.9");
    }
  }

  RefusalException invalid(String text, String wanted) {
    return new RefusalException(
        name + " is " + Spelling.quoted(text) + ", but must be " + wanted + ".");
  }
}
