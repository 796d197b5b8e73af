package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** One command's arguments, through picocli's programmatic API: its annotations start slowly. */
final class Syntax {
  private static final String PLUGINS = "--plugins";

  private final String name;
  private final CommandSpec spec = CommandSpec.create();

  Syntax(String name) {
    this.name = "priorkit " + name;
    spec.name(this.name).interpolateVariables(false);
    spec.parser().expandAtFiles(false);
  }

  /** Sets the text of the help. */
  void about(String synopsis, String description, String examples) {
    spec.usageMessage()
        .customSynopsis(name + " " + synopsis)
        .description(description, "")
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(28)
        .footerHeading("%nExamples:%n")
        .footer(examples);
  }

  /** Adds the next operand. */
  Option operand(String label, String description) {
    return positional(label, description, "1", String.class, "");
  }

  /** Adds all further operands. */
  Option operands(String label, String description) {
    return positional(label, description, "0..*", String[].class, "..*");
  }

  private Option positional(
      String label, String description, String arity, Class<?> type, String further) {
    PositionalParamSpec operand =
        PositionalParamSpec.builder()
            .index(spec.positionalParameters().size() + further)
            .arity(arity)
            .required(further.isEmpty())
            .type(type)
            .paramLabel(label)
            .hideParamSyntax(true)
            .description(description)
            .build();
    spec.addPositional(operand);
    return new Option(label, operand);
  }

  /** Adds an option that is given at most once. */
  Option single(String option, String label, String description) {
    return add(OptionSpec.builder(option).type(String.class), label, description);
  }

  /** Adds an option that may be repeated. */
  Option repeated(String option, String label, String description) {
    return add(OptionSpec.builder(option).type(String[].class).arity("1"), label, description);
  }

  /** Adds an option that may be repeated, and whose value may be left out. */
  Option optionalValue(String option, String label, String description) {
    return add(OptionSpec.builder(option).type(String[].class).arity("0..1"), label, description);
  }

  private Option add(OptionSpec.Builder builder, String label, String description) {
    OptionSpec option = builder.paramLabel(label).description(description).build();
    spec.addOption(option);
    return new Option(option.longestName(), option);
  }

  /** Adds the options that every command has, and ends the declaration. */
  CommandLine finish() {
    single(PLUGINS, "DIR", "Also load the priors and likelihoods of the jars in this folder.");
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    return new CommandLine(spec);
  }

  /** The folder of plugins, if the parsed arguments name one. */
  Optional<String> plugins() {
    return new Option(PLUGINS, spec.findOption(PLUGINS)).value();
  }

  /** The whole command, word by word, once it is parsed. */
  List<String> command() {
    var words = new ArrayList<>(List.of(name.split(" ", -1)));
    words.addAll(spec.commandLine().getParseResult().originalArgs());
    return words;
  }

  /** Gives the options their values. It returns the help if that was asked for. */
  Optional<String> parse(List<String> arguments) {
    CommandLine line = finish();
    try {
      return line.parseArgs(arguments.toArray(new String[0])).isUsageHelpRequested()
          ? Optional.of(line.setSeparator(" ").getUsageMessage(CommandLine.Help.Ansi.OFF))
          : Optional.empty();
    } catch (ParameterException fault) {
      if (fault instanceof UnmatchedArgumentException stray) {
        String word = stray.getUnmatched().get(0);
        List<String> known = spec.options().stream().map(OptionSpec::longestName).toList();
        throw stray.isUnknownOption()
            ? Spelling.unknown("option", word, known)
            : new RefusalException(
                Spelling.quoted(word)
                    + " is left over. Put quotes around an expression that holds spaces, or see "
                    + name
                    + " --help.");
      }
      throw new RefusalException(fault.getMessage() + ". See " + name + " --help.");
    }
  }
}
