package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.List;

/** A small piece of data, in the shapes that JSON has. */
public sealed interface Value {
  /** No value. */
  Value ABSENT = new Real(Double.NaN);

  /** Text. */
  record Text(String text) implements Value {}

  /** A number; NaN if there is none. */
  record Real(double number) implements Value {}

  /** Yes or no. */
  record Truth(boolean holds) implements Value {}

  /** A list. */
  record Items(List<Value> items) implements Value {}

  /** Values by name, in order. */
  record Fields(List<String> keys, List<Value> values) implements Value {}

  /** The value of this text. */
  static Value of(String text) {
    return new Text(text);
  }

  /** The value of this number. */
  static Value of(double number) {
    return new Real(number);
  }

  /** The list of these numbers. */
  static Value of(double[] numbers) {
    var items = new ArrayList<Value>(numbers.length);
    for (double number : numbers) {
      items.add(of(number));
    }
    return new Items(items);
  }
}
