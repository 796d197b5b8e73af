package org.priorkit.cli.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What to take from a table.
 *
 * @param bindings the column of each field that the user bound; several for a vector field
 * @param by the column that names the groups
 * @param eachRow whether, without {@code by}, every used row is a numbered group of its own
 */
public record Request(Map<String, List<String>> bindings, Optional<String> by, boolean eachRow) {}
