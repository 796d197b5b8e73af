package org.priorkit.cli;

import org.priorkit.core.catalog.Catalog;

/** A subcommand. It declares its arguments when made, and is run once they are parsed. */
interface Command {
  /** Does the work. A refusal comes before anything is printed. */
  void run(Catalog catalog, Console console);
}
