package org.example.waiting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Univariate;
import org.priorkit.testkit.DistributionContract;

class WeibullTest extends DistributionContract {
  @Override
  protected List<Univariate> distributions() {
    return List.of(Weibull.of(0.5, 3), Weibull.of(1, 1), Weibull.of(40, 1e6));
  }

  @Test
  void theTailIsTheKnownOne() {
    assertEquals(Math.exp(-4), Weibull.of(2, 3).probabilityAbove(6), 1e-10);
  }
}
