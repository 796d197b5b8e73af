package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;

/**
 * The name of one number, such as {@code p} or {@code cov[height,weight]}.
 *
 * @param name the part before the brackets
 * @param index the labels inside the brackets
 */
public record Parameter(String name, List<String> index) {
  /** Copies the index. */
  public Parameter {
    index = List.copyOf(index);
  }

  /** The parameter with this name and these labels. */
  public static Parameter of(String name, String... index) {
    return new Parameter(name, List.of(index));
  }

  /** This parameter in one group, whose name comes first in the brackets. */
  public Parameter in(String group) {
    var labels = new ArrayList<String>(index.size() + 1);
    labels.add(group);
    labels.addAll(index);
    return new Parameter(name, labels);
  }

  @Override
  public String toString() {
    return index.isEmpty() ? name : name + "[" + String.join(",", index) + "]";
  }
}
