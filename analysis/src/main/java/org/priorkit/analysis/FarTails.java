package org.priorkit.analysis;

import java.util.Arrays;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Twins;

/**
 * Puts into expected losses what a hierarchy's nodes miss. A group with no data can owe much of its
 * mean to hyperparameters beyond any grid, so its own posterior says what is missing.
 */
final class FarTails {
  /** A gap below this share of a group's scale is only the error of quadrature. */
  private static final double NOISE = 3e-6;

  /** A loss that is in doubt by more than this share of it is not given. */
  private static final double ACCURACY = 1e-5;

  private FarTails() {}

  /**
   * The losses, with NaN where one is infinite or in doubt.
   *
   * @param losses those over the nodes
   * @param groups each group's whole posterior
   */
  static double[] mend(double[] losses, Twins<Univariate> groups, int side) {
    boolean signed = groups.get(0).space().lower() < 0;
    double[] mended = new double[losses.length];
    // A signed number's two tails cancel in its mean, so only a finite sd vouches for them.
    if (groups.kinds().stream().anyMatch(law -> (signed ? law.sd() : law.mean()).isEmpty())) {
      Arrays.fill(mended, Double.NaN);
      return mended;
    }
    double[] missed = missed(losses, groups, side);
    // Far out, the least of positive numbers stays small. The greatest is between the largest
    // of those that grow and their sum.
    double sum = side > 0 ? Arrays.stream(missed).sum() : 0;
    double[] sizes = Arrays.stream(missed).map(Math::abs).toArray();
    double doubt =
        side > 0 ? Arrays.stream(sizes).sum() - Arrays.stream(sizes).max().orElseThrow() : 0;
    for (int i = 0; i < mended.length; i++) {
      double loss = losses[i] + (sum - missed[i]);
      mended[i] = doubt <= ACCURACY * loss ? loss : Double.NaN;
    }
    return mended;
  }

  /**
   * The part of each mean, times the side, that the nodes miss. Loss plus mean is the same for all.
   */
  private static double[] missed(double[] losses, Twins<Univariate> groups, int side) {
    double[] means = new double[losses.length];
    double[] sds = new double[losses.length];
    int surest = 0;
    for (int i = 0; i < means.length; i++) {
      means[i] = groups.get(i).mean().orElseThrow();
      sds[i] = groups.get(i).sd().orElse(Double.POSITIVE_INFINITY);
      surest = sds[i] < sds[surest] ? i : surest;
    }
    double[] missed = new double[losses.length];
    for (int i = 0; i < means.length; i++) {
      double gap = losses[i] - losses[surest] + side * (means[i] - means[surest]);
      double scale = groups.get(i).space().lower() < 0 ? sds[i] : Math.min(sds[i], means[i]);
      double noise =
          NOISE * (scale + Math.min(sds[surest], Math.abs(means[surest])) + losses[i])
              + 8 * Math.ulp(means[i]);
      missed[i] = Math.abs(gap) > noise ? gap : 0;
    }
    return missed;
  }
}
