package org.priorkit.core.catalog;

/**
 * An entry and where it came from.
 *
 * @param <E> the kind of entry
 * @param entry the entry
 * @param module the plugin's module, its package when it is on the class path, or the source that
 *     it was added under
 */
public record Installed<E>(E entry, String module) {}
