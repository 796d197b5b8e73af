package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.priorkit.analysis.compare.Candidate;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.analysis.compare.Contamination;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.cli.result.Answers;
import org.priorkit.cli.result.Extra;
import org.priorkit.cli.result.SideBySide;
import org.priorkit.core.Interval;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.expression.Event;

/** A comparison for a person: the priors, their posteriors, the answers, and last the verdict. */
final class ComparisonTable {
  /** A longer expression is cut to a numbered tag, and spelt out in a legend. */
  private static final int WIDEST_TAG = 22;

  private final SideBySide priors;
  private final Comparison<?, ?> comparison;
  private final Sheet out;
  private final List<String> tags = new ArrayList<>();

  ComparisonTable(SideBySide priors, Sheet out) {
    this.priors = priors;
    this.comparison = priors.comparison();
    this.out = out;
  }

  void write() {
    legend();
    new InfluenceTable<>(comparison, tags).write(out);
    for (int i = 0; i < tags.size(); i++) {
      String tag = tags.get(i);
      comparison
          .candidates()
          .get(i)
          .failure()
          .ifPresent(reason -> paragraph(tag + ": " + reason.getMessage()));
    }
    Panels panels = Panels.of(priors.results());
    panels.shown().forEach(panel -> panel.write(tags, out));
    if (!panels.note().isEmpty()) {
      paragraph(panels.note());
    }
    answers(panels.shown());
    comparison.contamination().ifPresent(this::contamination);
    // A web page has the verdict at its top.
    if (out instanceof Sheet.Terminal) {
      verdict();
    }
  }

  private void verdict() {
    out.print("\n");
    String lead = "Verdict  ";
    for (String sentence : comparison.verdict()) {
      Page.wrap(lead, sentence, out);
      lead = " ".repeat(lead.length());
    }
  }

  private void paragraph(String text) {
    out.print("\n");
    Page.wrap("", text, out);
  }

  private void legend() {
    String gap = "\n";
    for (Candidate<?, ?> candidate : comparison.candidates()) {
      String label = Harmless.text(candidate.label());
      if (Width.of(label) > WIDEST_TAG) {
        String number = "[" + (tags.size() + 1) + "] ";
        out.print(gap);
        gap = "";
        Page.wrap(number, label, out);
        label = Page.cut(number + label, WIDEST_TAG);
      }
      tags.add(label);
    }
  }

  /** Prints a column for each question, in as many tables as the page's width needs. */
  private void answers(List<Panel> shown) {
    Map<String, Map<Integer, Answers.Answer>> questions = new LinkedHashMap<>();
    for (int prior = 0; prior < tags.size(); prior++) {
      for (Answers.Answer answer : Answers.in(priors.results().get(prior))) {
        questions.computeIfAbsent(answer.label(), label -> new HashMap<>()).put(prior, answer);
      }
    }
    var columns = new ArrayList<Columns.Column>();
    questions.forEach(
        (label, answers) ->
            columns.add(
                new Columns.Column(
                    Harmless.text(label),
                    true,
                    (prior, into) ->
                        Optional.ofNullable(answers.get(prior))
                            .ifPresentOrElse(
                                answer -> TableWriter.answer(answer, into), () -> into.add('-')))));
    comparison.decision().ifPresent(rule -> columns.add(1, decision(rule)));
    shown.forEach(panel -> ranking(panel, columns));

    var table = new ArrayList<>(List.of(TableWriter.text("prior", tags::get)));
    for (int i = 0; i < columns.size(); i++) {
      table.add(columns.get(i));
      boolean last = i + 1 == columns.size();
      if (last || width(table) + width(List.of(columns.get(i + 1))) > Page.WIDTH) {
        out.print("\n");
        out.table(table, tags.size());
        table.subList(1, table.size()).clear();
      }
    }
  }

  private int width(List<Columns.Column> columns) {
    return Columns.width(columns, tags.size());
  }

  private Columns.Column decision(Decision rule) {
    return TableWriter.text(
        "above " + Numbers.exact(rule.threshold()),
        prior ->
            comparison
                .candidates()
                .get(prior)
                .probability()
                .map(p -> rule.fires(p.value()) ? "yes" : "no")
                .orElse("-"));
  }

  /** Adds the columns of {@code --best} for one parameter. */
  private void ranking(Panel panel, List<Columns.Column> columns) {
    for (String key : List.of("p_best", "expected_loss")) {
      var values = new HashMap<Integer, Double>();
      for (Panel.Line line : panel.lines()) {
        for (Extra extra : line.estimates().extras()) {
          if (extra.key().equals(key) && extra.applies().test(line.row())) {
            values.put(line.prior(), extra.at(line.row()));
          }
        }
      }
      if (!values.isEmpty()) {
        String name = Harmless.text(panel.name());
        columns.add(
            new Columns.Column(
                key.equals("p_best") ? "P(" + name + " best)" : "loss(" + name + ")",
                true,
                (prior, into) ->
                    Rounding.significant(values.getOrDefault(prior, Double.NaN), into)));
      }
    }
  }

  private void contamination(Contamination near) {
    var names = new ArrayList<String>();
    var spans = new ArrayList<String>();
    BiConsumer<String, Interval> add =
        (name, range) -> {
          names.add("  " + name);
          spans.add(span(range));
        };
    near.mean().ifPresent(mean -> add.accept("posterior mean", mean));
    for (Event event : priors.events()) {
      comparison
          .contaminatedProbability(event)
          .ifPresent(range -> add.accept("P(" + event.text() + ")", range));
    }
    if (!names.isEmpty()) {
      String share = Numbers.rounded(100 * near.epsilon(), 15);
      paragraph(
          "With "
              + share
              + "% of "
              + comparison.firstPriorName()
              + " replaced by any distribution at all:");
      out.table(
          List.of(TableWriter.text("", names::get), TableWriter.text("", spans::get)),
          names.size());
    }
  }

  /** Both ends, to three digits of their distance, or of the finite one if the other is not. */
  private static String span(Interval range) {
    double width = range.upper() - range.lower();
    double lesser = Math.min(Math.abs(range.lower()), Math.abs(range.upper()));
    int places = Rounding.places(Double.isFinite(width) ? Math.max(width, 1e-6 * lesser) : lesser);
    Buffer text = Rounding.add(range.lower(), places, new Buffer()).add(" to ");
    return Rounding.add(range.upper(), places, text).toString();
  }
}
