package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.List;

/** One part of a command's result. A result is a list of these, which each format can print. */
public sealed interface Section permits Fact, Grid, Estimates, Answers, SideBySide {
  /** A result's sections of one kind. */
  static <T extends Section> List<T> all(Class<T> kind, List<Section> result) {
    var found = new ArrayList<T>();
    for (Section section : result) {
      if (kind.isInstance(section)) {
        found.add(kind.cast(section));
      }
    }
    return found;
  }
}
