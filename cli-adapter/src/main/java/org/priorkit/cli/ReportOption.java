package org.priorkit.cli;

import java.util.List;
import java.util.Optional;
import org.priorkit.cli.report.HtmlPage;
import org.priorkit.cli.report.ReportFile;

/** The option that asks for an HTML page as well as the usual output. */
final class ReportOption {
  private final Syntax syntax;
  private final Option option;

  ReportOption(Syntax syntax) {
    this.syntax = syntax;
    option = syntax.single("--report", "FILE.html", "Also write a self-contained page with plots.");
  }

  /** A report whose path was checked. */
  final class Report {
    private final ReportFile file;
    private final boolean piped;

    private Report(ReportFile file, boolean piped) {
      this.file = file;
      this.piped = piped;
    }

    void write(HtmlPage page) {
      String remark =
          "Made by Priorkit "
              + Commands.version()
              + "."
              + (piped ? " The data came from standard input." : "");
      file.write(page.html(syntax.command(), remark));
    }
  }

  /**
   * The report, if one is wanted. Call it before the work, so that a bad path is refused at once.
   */
  Optional<Report> report(List<String> inputs) {
    if (!option.isGiven()) {
      return Optional.empty();
    }
    List<String> files =
        inputs.stream().map(name -> name.equals("-") ? "/dev/stdin" : name).toList();
    return Optional.of(
        new Report(ReportFile.at(option.value().orElseThrow(), files), inputs.contains("-")));
  }
}
