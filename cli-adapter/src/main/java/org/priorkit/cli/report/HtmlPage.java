package org.priorkit.cli.report;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.priorkit.cli.output.Harmless;
import org.priorkit.cli.output.Html;
import org.priorkit.cli.result.Section;
import org.priorkit.core.check.RefusalException;

/** One HTML page that needs no other file, no script and no network. It is built from the top. */
public final class HtmlPage {
  /**
   * The colours are Okabe and Ito's, less their yellow, which is faint on white, and with a grey.
   */
  private static final String STYLE =
      """
      body{font:15px/1.45 system-ui,sans-serif;color:#1a1a1a;background:#fff;max-width:780px;\
      margin:24px auto;padding:0 16px;overflow-wrap:anywhere}
      h1{font-size:24px;margin:0}
      h2{font-size:17px;margin:26px 0 8px;border-bottom:1px solid #ccc;break-after:avoid}
      figure{margin:10px 0 20px;break-inside:avoid}
      figure>svg{display:block;width:100%}
      figcaption,.note{font-size:13px;color:#444}
      ul{list-style:none;display:flex;flex-wrap:wrap;gap:2px 20px;margin:2px 0 6px;padding:0;font-size:13px}
      li svg{width:44px;height:12px;margin-right:6px}
      .table{overflow-x:auto;margin:10px 0}
      table{border-collapse:collapse;font-size:13px;font-variant-numeric:tabular-nums}
      th,td{text-align:left;vertical-align:top;padding:2px 12px 2px 0;overflow-wrap:break-word}
      thead th{border-bottom:1px solid #888}
      tr{break-inside:avoid}
      .number{text-align:right;white-space:nowrap}
      pre{white-space:pre-wrap;background:#f4f4f4;padding:10px;font-size:13px}
      text{font-size:12px;fill:#1a1a1a}
      .middle,.upright{text-anchor:middle}.end{text-anchor:end}.heading{font-weight:600}
      .halo{paint-order:stroke;stroke:#fff;stroke-width:3}
      path{fill:none}.grid{stroke:#e6e6e6}.axis{stroke:#555}.mark{stroke:#000;stroke-dasharray:4 3}
      .line{stroke-width:2;stroke-linejoin:round}.point{fill:#0072b2}
      .raw{fill:#fff;stroke:#d55e00;stroke-width:1.5}.shift{stroke:#d55e00}
      .s0{stroke:#0072b2;stroke-width:3}
      .s1{stroke:#d55e00;stroke-dasharray:9 4}
      .s2{stroke:#000;stroke-dasharray:2 3}
      .s3{stroke:#cc79a7;stroke-dasharray:10 3 2 3}
      .s4{stroke:#009e73;stroke-dasharray:5 6}
      .s5{stroke:#e69f00;stroke-dasharray:18 4}
      .s6{stroke:#56b4e9;stroke-dasharray:8 3 2 3 2 3}
      .s7{stroke:#777;stroke-dasharray:2 8}
      @page{margin:16mm}
      @media print{body{margin:0 auto;padding:0}.table{overflow:visible}table{font-size:11px}\
      td:not(.number){overflow-wrap:anywhere}}
      """;

  /** The most parameters that get plots of one kind. */
  private static final int MOST_PLOTS = 8;

  private final StringBuilder body = new StringBuilder();
  private final String title;
  private String heading = "";

  /** An empty page. */
  HtmlPage(String title) {
    this.title = title;
  }

  /** Adds text under a heading. */
  void paragraph(String heading, String text) {
    add(heading, "<p>" + Html.text(text) + "</p>\n");
  }

  /** Adds a result's tables under a heading. */
  void tables(String heading, List<Section> result) {
    add(heading, Html.tables(result));
  }

  /** Adds plots under a heading. One that cannot be had accurately gives way to the reason. */
  void plots(String heading, Supplier<List<Plot>> plots) {
    try {
      plots.get().forEach(plot -> add(heading, plot.html()));
    } catch (RefusalException refusal) {
      note(heading, "A plot is left out. " + refusal.getMessage());
    }
  }

  /** Adds the plots of each parameter, or of the first few if there are many. */
  void some(String heading, int parameters, IntFunction<List<Plot>> plots) {
    int shown = Math.min(parameters, MOST_PLOTS);
    IntStream.range(0, shown).forEach(i -> plots(heading, () -> plots.apply(i)));
    if (shown < parameters) {
      note(heading, "Only the first " + shown + " of " + parameters + " parameters are plotted.");
    }
  }

  void note(String heading, String text) {
    add(heading, "<p class=\"note\">" + Html.text(text) + "</p>\n");
  }

  private void add(String wanted, String html) {
    if (!wanted.equals(heading)) {
      heading = wanted;
      body.append("<h2>" + Html.text(wanted) + "</h2>\n");
    }
    body.append(html);
  }

  /** The whole page, which ends with the command that makes it and a remark on that. */
  public String html(List<String> command, String remark) {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        """
        + ("<title>" + Html.text(title) + "</title>\n<style>\n" + STYLE + "</style>\n</head>\n")
        + ("<body>\n<h1>" + Html.text(title) + "</h1>\n" + body)
        + "<h2>To reproduce this page</h2>\n<pre>"
        + Html.text(command.stream().map(HtmlPage::quoted).collect(Collectors.joining(" ")))
        + ("</pre>\n<p class=\"note\">" + Html.text(remark) + "</p>\n</body>\n</html>\n");
  }

  /** A word as a shell reads it back. Only control characters need more than POSIX quotes. */
  static String quoted(String word) {
    if (word.matches("[A-Za-z0-9_.,:/+@%-][A-Za-z0-9_.,:/+@%=-]*")) {
      return word;
    }
    return Harmless.text(word).equals(word)
        ? "'" + word.replace("'", "'\\''") + "'"
        : "$'" + Harmless.text(word.replace("\\", "\\\\").replace("'", "\\'")) + "'";
  }
}
