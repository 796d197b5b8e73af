package org.priorkit.core;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The sampling distribution of a likelihood whose sufficient statistic is one number, given a size.
 * Conflict checks, effective sample sizes and designs rest on it.
 *
 * @param <S> the statistic
 * @param sizeField the field that holds an experiment's size, such as {@code trials}
 * @param size the size of the experiment that gave some data; empty if it was not fixed in advance
 * @param outcome the sufficient statistic of some data, such as the number of successes
 * @param ofSize the sufficient statistic of an experiment of a given size
 * @param unitInformation the Fisher information about θ in one unit of size, with its constant;
 *     empty if the size has no natural unit
 */
public record Sampling<S>(
    String sizeField,
    Function<S, OptionalDouble> size,
    ToDoubleFunction<S> outcome,
    DoubleFunction<Outcome> ofSize,
    Optional<DoubleUnaryOperator> unitInformation) {}
