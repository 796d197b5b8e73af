package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.cli.result.Answers;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.SideBySide;
import org.priorkit.cli.result.Value;
import tools.jackson.core.io.JsonStringEncoder;

/** Prints a result as one JSON object, with a line for each row. */
final class JsonWriter {
  private static final int FORMAT_VERSION = 1;

  private static final boolean[] ESCAPED = Buffer.set(b -> b < ' ' || b == '"' || b == '\\');

  private final Output out;

  /** What begins the line of a member of the object, and of a row in such a member. */
  private final String memberLine;

  private final String rowLine;

  private JsonWriter(Output out, String line) {
    this.out = out;
    memberLine = line + "  ";
    rowLine = line + "    ";
  }

  static void write(List<Section> result, Output out) {
    new JsonWriter(out, "\n").members(result).add("\n}\n");
  }

  /** Adds an object, but for its closing brace. */
  private Buffer members(List<Section> result) {
    Buffer json = out.buffer().add('{').add(memberLine);
    json.add("\"format_version\": ").whole(FORMAT_VERSION);
    for (Section section : result) {
      if (section instanceof Fact fact) {
        value(fact.value(), member(fact.key(), json));
      } else if (section instanceof Grid grid) {
        var rows = new ArrayList<Value>();
        for (List<Value> row : grid.rows()) {
          rows.add(new Value.Fields(grid.columns(), row));
        }
        lines(rows, member(grid.key(), json));
      } else if (section instanceof Answers answers) {
        var rows = new ArrayList<Value>();
        for (Answers.Answer answer : answers.answers()) {
          rows.add(withValue(answer));
        }
        lines(rows, member(answers.key(), json));
      } else if (section instanceof Estimates estimates) {
        member("parameters", json).add('[');
        out.rows(estimates.size(), new JsonRows(estimates, rowLine));
        json.add(memberLine).add(']');
      } else if (section instanceof SideBySide priors) {
        member("priors", json).add('[');
        for (int i = 0; i < priors.results().size(); i++) {
          nextRow(i, json);
          new JsonWriter(out, rowLine).members(priors.results().get(i)).add(rowLine).add('}');
        }
        json.add(memberLine).add(']');
      }
    }
    return json;
  }

  private Buffer nextRow(int row, Buffer json) {
    return json.add(row == 0 ? "" : ",").add(rowLine);
  }

  private Buffer member(String key, Buffer json) {
    return text(key, json.add(',').add(memberLine)).add(": ");
  }

  private static Value withValue(Answers.Answer answer) {
    var keys = new ArrayList<>(answer.question().keys());
    var values = new ArrayList<>(answer.question().values());
    keys.add("value");
    values.add(Value.of(answer.value()));
    if (answer.error() > 0) {
      keys.add("error");
      values.add(Value.of(answer.error()));
    }
    return new Value.Fields(keys, values);
  }

  private void lines(List<Value> rows, Buffer json) {
    json.add('[');
    for (int i = 0; i < rows.size(); i++) {
      value(rows.get(i), nextRow(i, json));
    }
    json.add(rows.isEmpty() ? "" : memberLine).add(']');
  }

  /** Adds pairs of ends as {@code [[lower, upper], ...]}. */
  static void pieces(double[] ends, Buffer json) {
    for (int i = 0; i < ends.length; i += 2) {
      number(ends[i], json.add(i == 0 ? "[[" : "], ["));
      number(ends[i + 1], json.add(", "));
    }
    json.add("]]");
  }

  static void value(Value value, Buffer json) {
    if (value instanceof Value.Text text) {
      text(text.text(), json);
    } else if (value instanceof Value.Real real) {
      number(real.number(), json);
    } else if (value instanceof Value.Truth truth) {
      json.add(String.valueOf(truth.holds()));
    } else if (value instanceof Value.Items list) {
      json.add('[');
      for (int i = 0; i < list.items().size(); i++) {
        value(list.items().get(i), json.add(i == 0 ? "" : ", "));
      }
      json.add(']');
    } else if (value instanceof Value.Fields fields) {
      json.add('{');
      for (int i = 0; i < fields.keys().size(); i++) {
        text(fields.keys().get(i), json.add(i == 0 ? "" : ", "));
        value(fields.values().get(i), json.add(": "));
      }
      json.add('}');
    }
  }

  static Buffer number(double number, Buffer json) {
    return Double.isFinite(number) ? json.exact(number) : json.add("null");
  }

  static Buffer text(String text, Buffer json) {
    return escape(json.add('"').size(), json.add(text)).add('"');
  }

  /** Makes the text from this index on fit to stand between quotes. */
  static Buffer escape(int from, Buffer json) {
    if (!json.hasAny(from, ESCAPED)) {
      return json;
    }
    var escaped = new StringBuilder();
    JsonStringEncoder.getInstance().quoteAsString(json.text(from), escaped);
    return json.cut(from).add(escaped.toString());
  }
}
