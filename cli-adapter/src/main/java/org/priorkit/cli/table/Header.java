package org.priorkit.cli.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;

/** A row read as the names of columns. */
final class Header {
  final List<String> names;
  final byte delimiter;
  private final Map<String, Integer> first = new HashMap<>();
  private final Map<String, Integer> last = new HashMap<>();

  Header(List<String> names, byte delimiter) {
    this.names = names;
    this.delimiter = delimiter;
    for (int column = 0; column < names.size(); column++) {
      String key = Text.folded(names.get(column));
      first.putIfAbsent(key, column);
      last.put(key, column);
    }
  }

  boolean has(String name) {
    return first.containsKey(Text.folded(name));
  }

  /** The column of a name that is there. Among several, an exact spelling decides. */
  int column(String name) {
    int column = first.getOrDefault(Text.folded(name), -1);
    int other = last.getOrDefault(Text.folded(name), -1);
    if (column == other) {
      return column;
    }
    int exact = names.indexOf(name);
    if (exact >= 0 && exact == names.lastIndexOf(name)) {
      return exact;
    }
    throw new RefusalException(
        "Columns "
            + (column + 1)
            + " and "
            + (other + 1)
            + " are both named "
            + Spelling.quoted(name)
            + ". Rename one.");
  }

  /** The number of columns up to the last that has a name. */
  int named() {
    int count = names.size();
    while (count > 0 && names.get(count - 1).isEmpty()) {
      count--;
    }
    return count;
  }
}
