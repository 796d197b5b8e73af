package org.priorkit.cli.result;

import java.util.List;

/**
 * A small table of text and numbers. JSON holds it as a list of objects.
 *
 * @param key its name
 * @param columns the columns' names
 * @param rows the rows, each with a value for each column
 */
public record Grid(String key, List<String> columns, List<List<Value>> rows) implements Section {}
