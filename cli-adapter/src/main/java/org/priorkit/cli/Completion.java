package org.priorkit.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Prints the completion script for bash and zsh. It is run once, when an image is linked. */
public final class Completion {
  private Completion() {}

  /** Prints the script, which it derives from the syntax of each command. */
  public static void main(String[] arguments) {
    var line =
        new CommandLine(CommandSpec.create().name("priorkit").mixinStandardHelpOptions(true));
    for (String name : Commands.NAMES) {
      var syntax = new Syntax(name);
      Commands.declare(name, syntax);
      line.addSubcommand(name, syntax.finish().setCommandName(name));
    }
    System.out.print(AutoComplete.bash("priorkit", line));
  }
}
