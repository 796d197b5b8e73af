package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.List;

/**
 * The answers to questions of one kind, each a single number.
 *
 * @param key the name of the list in JSON
 * @param answers the answers, in the order asked
 */
public record Answers(String key, List<Answer> answers) implements Section {
  /** All the answers in a result. */
  public static List<Answer> in(List<Section> result) {
    var all = new ArrayList<Answer>();
    for (Answers some : Section.all(Answers.class, result)) {
      all.addAll(some.answers());
    }
    return all;
  }

  /**
   * One answer.
   *
   * @param label the question for a person, such as {@code P(p > 0.3)}
   * @param question the question for a program
   * @param value the answer
   * @param error its standard error; 0 unless it comes from draws
   */
  public record Answer(String label, Value.Fields question, double value, double error) {}
}
