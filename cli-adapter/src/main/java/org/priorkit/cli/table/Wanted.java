package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

/** The columns that a request needs, under each layout that its bindings allow. */
final class Wanted<S extends Statistic<S>> {
  final Request request;
  private final List<Layout<S>> layouts = new ArrayList<>();

  Wanted(List<Layout<S>> alternatives, Request request) {
    this.request = request;
    for (Layout<S> layout : alternatives) {
      if (fields(List.of(layout)).keySet().containsAll(request.bindings().keySet())) {
        layouts.add(layout);
      }
    }
    if (layouts.isEmpty()) {
      throw mixed(request.bindings().keySet(), alternatives);
    }
  }

  /** All the layouts' fields, by name. */
  static <S extends Statistic<S>> Map<String, Field> fields(List<Layout<S>> layouts) {
    var fields = new LinkedHashMap<String, Field>();
    for (Layout<S> layout : layouts) {
      for (Field field : layout.fields()) {
        fields.putIfAbsent(field.name(), field);
      }
    }
    return fields;
  }

  /** The refusal of fields that belong to different layouts. */
  static <S extends Statistic<S>> RefusalException mixed(
      Collection<String> names, List<Layout<S>> layouts) {
    return new RefusalException(
        "The fields "
            + String.join(", ", names)
            + " do not go together. Give "
            + choices(layouts)
            + ".");
  }

  /** The names of a field's columns. */
  List<String> names(Field field) {
    return request.bindings().getOrDefault(field.name(), List.of(field.name()));
  }

  /** Whether a field may do without a column. */
  boolean isOptional(Field field) {
    return field.fallback().isPresent() && !request.bindings().containsKey(field.name());
  }

  /** Whether a header holds all the columns of some layout. */
  boolean fits(Header header) {
    return !fitting(header).isEmpty();
  }

  /** The most columns that a header holds of any one layout. */
  int found(Header header) {
    int most = 0;
    for (Layout<S> layout : layouts) {
      most = Math.max(most, required(layout).size() - missing(layout, header).size());
    }
    return most;
  }

  /** The one layout that fits the header. */
  Layout<S> layout(Header header) {
    List<Layout<S>> fitting = fitting(header);
    if (fitting.size() > 1) {
      String field = fitting.get(0).fields().get(0).name();
      throw new RefusalException(
          "The columns can be read as "
              + choices(fitting)
              + ". Bind one field to choose, as in "
              + field
              + "="
              + field
              + ".");
    }
    if (fitting.isEmpty()) {
      throw absent(header);
    }
    return fitting.get(0);
  }

  /** The refusal of a header that fits no layout. */
  RefusalException absent(Header header) {
    int found = found(header);
    List<String> missing = List.of();
    for (Layout<S> layout : layouts) {
      List<String> lacks = missing(layout, header);
      if (missing.isEmpty() && required(layout).size() - lacks.size() == found) {
        missing = lacks;
      }
    }
    String name = missing.get(0);
    var known = new ArrayList<>(header.names);
    known.removeAll(List.of(""));
    String message = Spelling.unknown("column", name, known).getMessage();
    if (fields(layouts).containsKey(name) && !request.bindings().containsKey(name)) {
      message +=
          " The fields are "
              + choices(layouts)
              + ": give "
              + name
              + "=COLUMN with a file, or "
              + name
              + "=VALUES without one.";
    }
    return new RefusalException(String.valueOf(message));
  }

  private List<Layout<S>> fitting(Header header) {
    var fitting = new ArrayList<Layout<S>>();
    for (Layout<S> layout : layouts) {
      if (missing(layout, header).isEmpty()) {
        fitting.add(layout);
      }
    }
    return fitting;
  }

  private List<String> required(Layout<S> layout) {
    var names = new ArrayList<String>();
    for (Field field : layout.fields()) {
      if (!isOptional(field)) {
        names.addAll(names(field));
      }
    }
    if (request.by().isPresent()) {
      names.add(request.by().get());
    }
    return names;
  }

  private List<String> missing(Layout<S> layout, Header header) {
    var missing = new ArrayList<String>();
    for (String name : required(layout)) {
      if (!header.has(name)) {
        missing.add(name);
      }
    }
    return missing;
  }

  private static <S extends Statistic<S>> String choices(List<Layout<S>> layouts) {
    var choices = new ArrayList<String>();
    for (Layout<S> layout : layouts) {
      choices.add("(" + String.join(", ", fields(List.of(layout)).keySet()) + ")");
    }
    return String.join(" or ", choices);
  }
}
