package org.priorkit.core;

import java.util.Optional;

/**
 * Where in a fit a named parameter is.
 *
 * @param <P> the type of one group's parameter
 * @param group its group; or, for a shared parameter, its index among those
 * @param quantity which of the group's numbers it is; empty for a shared parameter
 * @param distribution its posterior
 */
public record Located<P>(int group, Optional<Quantity<P>> quantity, Univariate distribution) {}
