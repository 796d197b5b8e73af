package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

/** Writes columns typed on the command line as rows, so that they are read as a file's are. */
final class TypedColumns {
  private TypedColumns() {}

  static <S extends Statistic<S>> Summary<S> read(
      Map<String, String> typed, List<Layout<S>> layouts, Optional<String> by, boolean eachRow) {
    Map<String, Field> fields = Wanted.fields(layouts);
    var bindings = new LinkedHashMap<String, List<String>>();
    var columns = new LinkedHashMap<String, List<String>>();
    var known = new ArrayList<>(fields.keySet());
    for (var entry : typed.entrySet()) {
      String name = entry.getKey();
      Field field = fields.get(name);
      List<String> values = Text.split(entry.getValue());
      if (field != null && field.kind() == Field.Kind.VECTOR) {
        bindings.put(name, values);
        known.addAll(values);
      } else {
        columns.put(name, values);
        if (field != null && !name.equals(by.orElse(null))) {
          bindings.put(name, List.of(name));
        }
      }
    }
    if (by.isPresent()) {
      known.add(by.get());
    }
    var allowed = new Header(known, (byte) ',');
    for (String name : columns.keySet()) {
      if (!allowed.has(name)) {
        String message = Spelling.unknown("field", name, known).getMessage();
        throw new RefusalException(
            message + (by.isEmpty() ? " If it names groups, add --by " + name + "." : ""));
      }
    }
    if (columns.isEmpty()) {
      throw new RefusalException(
          "There is no data. Give a file, or type the values of "
              + String.join(", ", known)
              + " as NAME=1,2,3.");
    }
    var header = new Header(List.copyOf(columns.keySet()), (byte) ',');
    var table =
        new Table<>(new Wanted<>(layouts, new Request(bindings, by, eachRow)), header, 0, 0, true);
    for (int column = 0; column < table.used.length; column++) {
      if (!table.used[column]) {
        throw Wanted.mixed(header.names, layouts);
      }
    }
    var readings = new Readings<>(table);
    readings.append(Readings.of(table, new Chunk(rows(columns))));
    return readings.summary();
  }

  private static byte[] rows(Map<String, List<String>> columns) {
    String longest = "";
    int rows = 0;
    for (var column : columns.entrySet()) {
      if (column.getValue().size() > rows) {
        longest = column.getKey();
        rows = column.getValue().size();
      }
    }
    var text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      for (var column : columns.entrySet()) {
        List<String> values = column.getValue();
        if (values.size() != 1 && values.size() != rows) {
          throw new RefusalException(
              column.getKey()
                  + " has "
                  + values.size()
                  + " values, but "
                  + longest
                  + " has "
                  + rows
                  + ". Give each the same number, or one value to repeat.");
        }
        String value = values.get(row % values.size());
        text.append('"').append(value.isEmpty() ? "NA" : value.replace("\"", "\"\"")).append("\",");
      }
      text.setCharAt(text.length() - 1, '\n');
    }
    return text.toString().getBytes(UTF_8);
  }
}
