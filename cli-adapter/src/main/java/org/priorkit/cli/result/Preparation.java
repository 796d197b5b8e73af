package org.priorkit.cli.result;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Marginal;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.concurrent.Background;

/**
 * Has another core work out some distributions, which keep what they find, while this one does the
 * groups. A refusal comes again, in its place, when they are summed up.
 */
final class Preparation {
  private final List<Marginal> marginals;
  private final AtomicInteger next = new AtomicInteger();
  private final @Nullable Background<Boolean> helper;

  Preparation(List<Marginal> marginals) {
    this.marginals = marginals;
    helper = marginals.isEmpty() ? null : new Background<>(this::work);
  }

  /** Joins in with what is left, and waits for the rest. */
  void finish() {
    if (helper != null && work()) {
      helper.get();
    }
  }

  /** Takes the medians and then the means, since those are found apart. */
  private boolean work() {
    for (int job; (job = next.getAndIncrement()) < 2 * marginals.size(); ) {
      Univariate law = marginals.get(job % marginals.size()).distribution();
      try {
        double unused = job < marginals.size() ? law.median() : law.mean().orElse(0);
      } catch (RefusalException later) {
        next.set(2 * marginals.size());
      }
    }
    return true;
  }
}
