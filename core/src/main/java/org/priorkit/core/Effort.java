package org.priorkit.core;

/**
 * How hard a quadrature tries.
 *
 * @param tolerance the error sought in the log density
 * @param depth the tolerance holds down to exp(−depth) of the mass, and less is asked below
 * @param negligible what holds less than exp(−negligible) of the mass is left out
 * @param farTails whether to look as far out as doubles go, even if the function has died away
 */
record Effort(double tolerance, double depth, double negligible, boolean farTails) {
  /** For a distribution with its tails and moments. */
  static final Effort FULL = new Effort(2e-11, 30, 55, true);

  /** For the mass alone. The error of a fit oscillates, so that of its integral is far less. */
  static final Effort MASS = new Effort(1e-9, 0, 28, true);

  /** For the bulk of a function that is costly, and noisy in its log by this much. */
  static Effort bulk(double noise) {
    return new Effort(noise, 10, 34, false);
  }
}
