"""Prints the extreme rows of NormalLawsTest, by Gauss rules on geometric panels in the mean and the sd."""

import numpy as np
from scipy import special, stats

NODES, WEIGHTS = np.polynomial.legendre.leggauss(14)
LADDER = 2.0 ** np.arange(-70, 90)
MEANS = {"cauchy(0, 1)": stats.cauchy.logpdf, "uniform(-1, 3)": stats.uniform(-1, 4).logpdf}
SDS = {
    "on_sd(halfcauchy(1))": stats.halfcauchy.logpdf,
    "on_sd(halfnormal(1))": stats.halfnorm.logpdf,
    "invgamma(2, 1)": lambda s: stats.invgamma.logpdf(s * s, 2) + np.log(2 * s),
}
# the values, the priors, and points at which to take the cdf of the mean, the sd and the next value
CASES = [
    ([1], "cauchy(0, 1)", "on_sd(halfcauchy(1))", 0.5, 1, 3),
    ([1, 2, 4], "uniform(-1, 3)", "on_sd(halfnormal(1))", 2, 1, -1),
    ([1, 2, 4], "cauchy(0, 1)", "on_sd(halfcauchy(1))", 2, 1, -1),
    ([1e12, 2e12, 4e12, 7e12], "cauchy(0, 1)", "invgamma(2, 1)", 1, 3e12, 1e12),
    ([1e-12, 2e-12, 4e-12, 7e-12], "cauchy(0, 1)", "on_sd(halfnormal(1))", 2e-12, 4e-12, 9e-12),
    ([1e9 + 1, 1e9 + 2, 1e9 + 6], "cauchy(0, 1)", "on_sd(halfcauchy(1))", 1, 4, 1e9),
]


def rule(points):
    points = np.unique(points)
    half = np.diff(points)[:, None] / 2
    return (points[:-1, None] + half * (1 + NODES)).ravel(), (half * WEIGHTS).ravel()


for values, on_mean, on_sd, a, b, c in CASES:
    y = np.array(values, float)
    center = y.mean()
    s, ds = rule(np.append(LADDER, b))
    totals = np.zeros(4)
    # Each half of the line is measured from its own peak, so that neither loses digits.
    for origin, sign in ((0, 1), (center, -1)):
        cut = center / 2 - origin
        points = np.concatenate([LADDER, -LADDER, [0, cut], np.array([a, c, -1, 3]) - origin])
        for u, du in zip(*rule(points[sign * points <= sign * cut])):
            squares = ((y - origin - u) ** 2).sum()
            log = -squares / (2 * s * s) - len(y) * np.log(s * np.sqrt(2 * np.pi))
            w = np.exp(log + MEANS[on_mean](origin + u) + SDS[on_sd](s)) * ds * du
            below = special.ndtr((c - origin - u) / s)
            totals += [w.sum(), w.sum() * (u < a - origin), w[s < b].sum(), w @ below]
    row = [np.log(totals[0]), a, totals[1] / totals[0], b, totals[2] / totals[0], c, totals[3] / totals[0]]
    print(f'"{", ".join(f"{x:.11g}" for x in y)};{on_mean};{on_sd};' + ";".join(f"{x:.11g}" for x in row) + '",')
