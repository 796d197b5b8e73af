package org.priorkit.cli.output;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Extra;
import org.priorkit.cli.result.Figure;
import org.priorkit.cli.result.Value;
import org.priorkit.core.Method;

/** The rows of the estimates, as the items of a JSON list. */
final class JsonRows implements RowText {
  private final Estimates estimates;
  private final RowName name;
  private final Buffer start;
  private final Buffer beforeGroup = new Buffer().add("\", \"group\": \"");
  private final Buffer[] keys = new Buffer[Figure.ALL.size()];

  /**
   * What twin rows share: all that follows the name, or if there are extra columns, precedes them.
   */
  private final TwinText shared;

  private final @Nullable TwinText afterExtras;

  /** Each row follows this start of a line. */
  JsonRows(Estimates estimates, String line) {
    this.estimates = estimates;
    name = new RowName(estimates);
    start = new Buffer().add(',').add(line).add("{\"name\": \"");
    Arrays.setAll(keys, i -> new Buffer().add(", \"" + Figure.ALL.get(i).key() + "\": "));
    boolean plain = estimates.extras().isEmpty();
    shared =
        new TwinText(
            estimates.rows(), plain ? (row, json) -> law(row, figures(row, json)) : this::figures);
    afterExtras = plain ? null : new TwinText(estimates.rows(), this::law);
  }

  @Override
  public void add(int row, Buffer json) {
    int from = json.add(start, row == 0 ? 1 : 0, start.size()).size();
    name.add(row, json);
    JsonWriter.escape(from, json);
    if (estimates.hasGroup(row)) {
      from = json.add(beforeGroup).size();
      JsonWriter.escape(from, json.add(estimates.groups(), estimates.rows().group(row)));
    }
    shared.add(row, json.add('"'));
    if (afterExtras != null) {
      for (Extra extra : estimates.extras()) {
        if (extra.applies().test(row)) {
          JsonWriter.number(extra.at(row), JsonWriter.text(extra.key(), json.add(", ")).add(": "));
        }
      }
      afterExtras.add(row, json);
    }
  }

  @Override
  public void fetch(int from, int to) {
    shared.fetch(from, to);
  }

  private Buffer figures(int row, Buffer json) {
    double[] figures = estimates.figures(row);
    for (int i = 0; i < figures.length; i++) {
      JsonWriter.number(figures[i], json.add(keys[i]));
    }
    return estimates.isDrawn(row)
        ? JsonWriter.text(Method.MONTE_CARLO.toString(), json.add(", \"method\": "))
        : json;
  }

  /** Ends a row with what else is known of its distribution. */
  private void law(int row, Buffer json) {
    if (estimates.rule().highestDensity()) {
      JsonWriter.pieces(estimates.pieces(row), json.add(", \"pieces\": "));
    }
    Optional<String> posterior = estimates.posterior(row);
    if (posterior.isPresent()) {
      JsonWriter.text(posterior.get(), json.add(", \"posterior\": "));
    }
    double[] weights = estimates.weights(row);
    if (weights.length > 0) {
      JsonWriter.value(Value.of(weights), json.add(", \"weights\": "));
    }
    json.add('}');
  }
}
