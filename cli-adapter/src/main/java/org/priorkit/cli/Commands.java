package org.priorkit.cli;

import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.concurrent.Background;

/** Chooses the subcommand and parses its arguments. Only the one in use is built. */
final class Commands {
  static final List<String> NAMES =
      List.of("fit", "compare", "design", "describe", "elicit", "list");

  private static final String HELP =
      """
      Usage: priorkit COMMAND [ARGUMENTS]
      Bayesian inference in closed form or by quadrature.

      Commands:
        fit LIKELIHOOD [FILE] [NAME=VALUE ...]       the posterior
        compare LIKELIHOOD [FILE] [NAME=VALUE ...]   several priors side by side: does the choice matter?
        design LIKELIHOOD [NAME=VALUE ...]           error rates and power, before any data
        describe PRIOR                               what a prior says
        elicit FAMILY                                a prior from beliefs, or from draws
        list                                         the installed priors and likelihoods

      Options:
        -h, --help      Show this help, or after a command, that command's.
        -V, --version   Show the version.

      Examples:
        priorkit fit binomial successes=14 trials=20 --prior "beta(4, 16)"
        priorkit compare binomial successes=12 trials=20 --prior "beta(4, 16)"
        priorkit fit poisson visits.csv count=visits exposure=days --by shop
        priorkit describe "0.8*beta(4, 16) + 0.2*beta(1, 1)"
      """;

  private Commands() {}

  static void run(List<String> arguments, Console console) {
    if (arguments.isEmpty()) {
      throw new RefusalException("Name a command.\n\n" + HELP);
    }
    String name = arguments.get(0);
    switch (name) {
      case "-h", "--help", "help" -> {
        if (arguments.size() > 1 && NAMES.contains(arguments.get(1))) {
          run(arguments.get(1), List.of("--help"), console);
        } else {
          console.out().print(HELP);
        }
      }
      case "-V", "--version" -> console.out().print("priorkit " + version() + "\n");
      default -> run(name, arguments.subList(1, arguments.size()), console);
    }
  }

  private static void run(String name, List<String> arguments, Console console) {
    Supplier<Catalog> installed = new Background<>(new BuiltIn());
    var syntax = new Syntax(name);
    Command command = declare(name, syntax);
    Optional<String> help = syntax.parse(arguments);
    if (help.isPresent()) {
      console.out().print(help.get());
    } else if (syntax.plugins().isPresent()) {
      PluginFolder.run(syntax.plugins().get(), installed.get(), command, console);
    } else {
      command.run(installed.get(), console);
    }
  }

  /** The image's own plugins. It has no class path, and searching for one would slow the start. */
  private static final class BuiltIn implements Supplier<Catalog> {
    @Override
    public Catalog get() {
      ModuleLayer layer = Commands.class.getModule().getLayer();
      return layer == null
          ? Catalog.installed()
          : Catalog.of(ServiceLoader.load(layer, Plugin.class));
    }
  }

  /** Makes a command, which declares its arguments in the syntax. */
  static Command declare(String name, Syntax syntax) {
    return switch (name) {
      case "fit" -> new FitCommand(syntax);
      case "compare" -> new CompareCommand(syntax);
      case "describe" -> new DescribeCommand(syntax);
      case "design" -> new DesignCommand(syntax);
      case "elicit" -> new ElicitCommand(syntax);
      case "list" -> new ListCommand(syntax);
      default -> throw Spelling.unknown("command", name, NAMES);
    };
  }

  static String version() {
    Module module = Commands.class.getModule();
    return module.isNamed()
        ? module.getDescriptor().rawVersion().orElseThrow()
        : String.valueOf(Commands.class.getPackage().getImplementationVersion());
  }
}
