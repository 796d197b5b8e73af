package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Expression;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Gamma;

class ExpressionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "jefreys;Did you mean 'jeffreys'?",
        "beta(-1, 2);a is -1",
        "beta(1);b is missing",
        "beta(1, 2, 3);too many",
        "beta(a=1, a=2);twice",
        "beta(1, 2;expected ',' or ')'",
        "0.5*beta(1, 1) + 0.2*beta(2, 2);0.7",
        "0.5*beta(1, 1) + 0.5*beta(0, 0);improper",
        "beta(1, 1) + beta(2, 2);a weight",
        "normal(0, 1);stays inside",
        "diffuse(uniform(0, 1));how it widens",
        "on_sd(beta(1, 1));not a variance",
        "beta(1e999, 1);1e308"
      })
  void aBadPriorIsRefusedWithItsCause(String prior, String cause) {
    assertThatThrownBy(() -> Models.prior(prior, Binomial.likelihood()))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void argumentsGoByPositionOrByName() {
    assertThat(Models.univariate(" Gamma(rate=2, 3.0e0) ")).isEqualTo(Gamma.ofShapeRate(3, 2));
    assertThat(Models.univariate("robust(0.5*beta(1, 2) + 0.5*beta(3, 4), 0.5)"))
        .hasToString("0.25*beta(1, 2) + 0.25*beta(3, 4) + 0.5*beta(1, 1)");
  }

  @Test
  void mangledTextIsReadOrPlainlyRefused() {
    var random = new SplittableRandom(7);
    String[] seeds = {
      "robust(0.8*beta(a=4, b=1e1) + 0.2*diffuse(jeffreys(rule=joint), 10), weight=0.1)",
      "p[\"a,b\"] - p[B] > -0.01"
    };
    String alphabet = "()[],*+-=.e019\"' /<>pβ\0";
    int refused = 0;
    for (int i = 0; i < 5000; i++) {
      var text = new StringBuilder(seeds[i % 2]);
      for (int edits = random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(3),
            String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
      }
      try {
        assertThat(
                i % 2 == 0
                    ? Models.prior(text.toString(), Binomial.likelihood())
                    : Event.parse(text.toString()))
            .isNotNull();
      } catch (RefusalException refusal) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 4000);
    assertThatThrownBy(() -> Expression.parse("(".repeat(100_000))).hasMessageContaining("deep");
  }
}
