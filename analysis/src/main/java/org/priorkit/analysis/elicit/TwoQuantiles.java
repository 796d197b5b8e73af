package org.priorkit.analysis.elicit;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Univariate;
import org.priorkit.univariate.Normal;

/**
 * The member of a family through two quantiles. At any concentration one location meets the first.
 * The probability below the second then rises with the concentration, so two nested roots find it
 * at any scale.
 */
final class TwoQuantiles {
  private static final Univariate STANDARD = Normal.of(0, 1);

  private TwoQuantiles() {}

  /** The member; empty if its arguments would lie beyond what is allowed. */
  static Optional<Member> of(Kind kind, Quantile low, Quantile high) {
    Member member;
    if (kind.isGaussian()) {
      DoubleUnaryOperator link = kind.link().inverse();
      double z = STANDARD.quantile(low.p());
      double sd =
          (link.applyAsDouble(high.value()) - link.applyAsDouble(low.value()))
              / (STANDARD.quantile(high.p()) - z);
      member = new Member(kind, link.applyAsDouble(low.value()) - z * sd, sd);
    } else {
      // Where no location can meet the first, the concentration is far too low.
      DoubleUnaryOperator miss =
          concentration -> {
            Member tried = through(kind, low, concentration);
            return meets(tried, low) ? miss(tried, high) : concentration < 0 ? -1 : 1;
          };
      member = through(kind, low, Solvers.root(miss, Member.LOOSEST, Member.TIGHTEST));
    }
    return member.second() > 0 && meets(member, low) && meets(member, high)
        ? Optional.of(member)
        : Optional.empty();
  }

  /** The member with this concentration that has this quantile. */
  static Member through(Kind kind, Quantile quantile, double concentration) {
    if (kind.isGaussian()) {
      double location =
          kind.link().inverse().applyAsDouble(quantile.value())
              - STANDARD.quantile(quantile.p()) * Math.exp(-concentration / 2);
      return Member.at(kind, location, concentration);
    }
    return Member.at(
        kind,
        Solvers.root(
            location -> -miss(Member.at(kind, location, concentration), quantile), -700, 700),
        concentration);
  }

  static boolean meets(Member member, Quantile quantile) {
    return Math.abs(miss(member, quantile)) < 1e-6;
  }

  /**
   * The log ratio of the smaller tail to what it should be. It rises with the probability below.
   */
  private static double miss(Member member, Quantile quantile) {
    Univariate law = member.law();
    return quantile.p() <= 0.5
        ? Math.log(law.cdf(quantile.value()) / quantile.p())
        : Math.log((1 - quantile.p()) / law.probabilityAbove(quantile.value()));
  }
}
