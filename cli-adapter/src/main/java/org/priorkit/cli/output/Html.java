package org.priorkit.cli.output;

import java.util.List;
import org.priorkit.cli.result.Section;

/** Text and tables for a web page, rounded as they are in the terminal. */
public final class Html {
  /** A long table keeps its start, and its end, where the shared parameters are. */
  private static final int FIRST_ROWS = 150;

  private static final int LAST_ROWS = 50;

  private Html() {}

  /** The text, such that no part of it is markup. */
  public static String text(String text) {
    return Harmless.text(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  /** A number to four digits. */
  public static String number(double number) {
    return Rounding.significant(number, new Buffer()).toString();
  }

  /** The tables that the terminal would show. */
  public static String tables(List<Section> result) {
    var html = new StringBuilder();
    TableWriter.write(
        result,
        new Sheet() {
          @Override
          public void table(List<Columns.Column> columns, int rows) {
            Html.table(columns, rows, html);
          }

          @Override
          public void print(String text) {
            if (!text.isBlank()) {
              html.append("<p class=\"note\">" + text(text.strip().replace('\n', ' ')) + "</p>\n");
            }
          }
        });
    return html.toString();
  }

  private static void table(List<Columns.Column> columns, int rows, StringBuilder html) {
    html.append("<div class=\"table\"><table>\n");
    if (!columns.get(0).title().isEmpty()) {
      html.append("<thead><tr>");
      columns.forEach(column -> cell("th", column, column.title(), html));
      html.append("</tr></thead>\n");
    }
    int hidden = Math.max(0, rows - FIRST_ROWS - LAST_ROWS);
    for (int i = 0; i < rows - hidden; i++) {
      if (i == FIRST_ROWS && hidden > 0) {
        html.append("<tr><td colspan=\"" + columns.size() + "\"><em>" + hidden + " of " + rows)
            .append(" rows are left out here. JSON and CSV have them all.</em></td></tr>\n");
      }
      html.append("<tr>");
      for (Columns.Column column : columns) {
        var content = new Buffer();
        column.cell().add(i < FIRST_ROWS ? i : i + hidden, content);
        cell("td", column, content.toString(), html);
      }
      html.append("</tr>\n");
    }
    html.append("</table></div>\n");
  }

  private static void cell(String tag, Columns.Column column, String content, StringBuilder html) {
    html.append("<" + tag + (column.numeric() ? " class=\"number\">" : ">"))
        .append(text(content) + "</" + tag + ">");
  }
}
