package org.priorkit.multivariate.mvnormal;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.priorkit.core.Parameter;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;

/** The names of a vector's columns. Columns with no names are numbered from 1. */
final class Columns {
  /** The most columns that a model may have. */
  static final int MOST = 200;

  /** The columns of a likelihood that has not yet met its data. */
  static final Columns UNKNOWN = new Columns(List.of(), false);

  final List<String> names;
  private final boolean named;

  private Columns(List<String> names, boolean named) {
    this.names = names;
    this.named = named;
  }

  static Columns numbered(int size) {
    return new Columns(
        IntStream.rangeClosed(1, checked(size)).mapToObj(Integer::toString).toList(), false);
  }

  static Columns named(List<String> names) {
    if (new HashSet<>(names).size() < checked(names.size())) {
      throw new RefusalException("The columns are " + names + ", but their names must differ.");
    }
    return new Columns(List.copyOf(names), true);
  }

  static int checked(int size) {
    if (size < 1 || size > MOST) {
      throw Require.failure("the number of columns", size, "from 1 to " + MOST);
    }
    return size;
  }

  int size() {
    return names.size();
  }

  /** Whether both could be the same columns. */
  boolean matches(Columns other) {
    return (named && other.named) ? names.equals(other.names) : size() == other.size();
  }

  /** These columns if they have names, and else the others. */
  Columns or(Columns other) {
    return named ? this : other;
  }

  /** Refuses a vector or matrix that has not one entry for each column. */
  void require(String name, int size) {
    if (size != size()) {
      throw Require.failure("the size of " + name, size, size() + ", the number of columns");
    }
  }

  String quoted(int column) {
    return Spelling.quoted(names.get(column));
  }

  Parameter parameter(String name, int i) {
    return Parameter.of(name, names.get(i));
  }

  Parameter parameter(String name, int i, int j) {
    return Parameter.of(name, names.get(i), names.get(j));
  }

  /** The column of a parameter such as mean[a]; −1 for any other. */
  int ofMean(Parameter parameter) {
    return parameter.name().equals("mean") && parameter.index().size() == 1
        ? names.indexOf(parameter.index().get(0))
        : -1;
  }

  @Override
  public String toString() {
    return size() + (size() == 1 ? " column" : " columns") + (named ? " " + names : "");
  }
}
