package org.priorkit.core.catalog;

/**
 * An entry and where it came from.
 *
 * @param <E> the kind of entry
 * @param entry the entry
 * @param module the plugin's module, or its package when it is on the class path
 */
public record Installed<E>(E entry, String module) {}
