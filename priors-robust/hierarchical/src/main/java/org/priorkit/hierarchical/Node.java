package org.priorkit.hierarchical;

/**
 * One value of the hyperparameters, with a weight.
 *
 * @param first alpha, or mu
 * @param second beta, or tau
 */
record Node(double u, double v, double first, double second, double weight) {}
