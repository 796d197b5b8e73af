package org.priorkit.cli.result;

import java.util.List;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.core.expression.Event;

/**
 * The results under several priors.
 *
 * @param comparison the priors, and what is known of their influence
 * @param results for each prior in turn, a fit's result; an improper posterior has no estimates
 * @param events the events that were asked about
 */
public record SideBySide(
    Comparison<?, ?> comparison, List<List<Section>> results, List<Event> events)
    implements Section {}
