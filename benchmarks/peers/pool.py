"""pool.py FILE: each group's posterior under a shared beta(a, b), with gamma(1, 0.1) priors on a and b, as CSV.

The grid is a Gauss-Hermite rule in (log a, log b) about the mode, as coarse as four digits allow on these inputs.
"""
import sys

import numpy as np
from scipy.special import betainc, betaincinv, betaln, digamma, gammaln, zeta

import summaries

groups = summaries.totals(sys.argv[1])
y, n = groups["y"].to_numpy(), groups["n"].to_numpy()
tallies = [(np.flatnonzero(t), t[t > 0]) for t in map(np.bincount, (y, n - y, n))]


def sums(function, a, b):
    """The sums of f(x + k) - f(x) over the groups, for x = a, b, a + b and k = successes, failures, trials."""
    return [function(np.add.outer(x, k)) @ times - len(y) * function(x) for x, (k, times) in zip((a, b, a + b), tallies)]


def mode():
    shapes = 20 * np.array([y.sum(), (n - y).sum()]) / n.sum()
    for _ in range(100):
        *first, first_total = sums(digamma, *shapes)
        *second, second_total = sums(lambda x: zeta(2, x), *shapes)
        slope = shapes * (np.array(first) - first_total - 0.1) + 1
        covariance = np.linalg.inv(np.eye(2) - np.outer(shapes, shapes) * (np.diag(second) - second_total))
        step = covariance @ slope
        shapes *= np.exp(np.clip(step, -0.5, 0.5))
        if slope @ step < 1e-8:
            return shapes, covariance
    sys.exit("Newton's method found no mode")


center, covariance = mode()
points = 8 if len(y) < 1000 else 3 if len(y) < 100_000 else 1
z, weights = np.polynomial.hermite_e.hermegauss(points)
z = np.array(np.meshgrid(z, z)).reshape(2, -1)
alpha, beta = center[:, None] * np.exp(np.linalg.cholesky(covariance) @ z)
logs = np.dot([1, 1, -1], sums(gammaln, alpha, beta)) - 0.1 * (alpha + beta) + np.log(alpha * beta) + (z * z).sum(axis=0) / 2
weights = np.outer(weights, weights).ravel() * np.exp(logs - logs.max())
weights /= weights.sum()


def summarise(successes, failures):
    """Quantiles start from the beta with the right moments, and take Newton steps where the groups' prior is in doubt."""
    a, b = np.add.outer(successes, alpha), np.add.outer(failures, beta)
    means = a / (a + b)
    mean = means @ weights
    between = (means - mean[:, None]) ** 2 @ weights
    variance = between + means * (1 - means) / (a + b + 1) @ weights
    size = mean * (1 - mean) / variance - 1
    quantiles = betaincinv(mean * size, (1 - mean) * size, summaries.LEVELS)
    doubtful = (between > 1e-4 * variance) | (points > 1) & (successes < 10)
    a, b = a[doubtful], b[doubtful]
    for _ in range(2 if points > 3 else 1):
        x = quantiles[:, doubtful, None]
        density = np.exp((a - 1) * np.log(x) + (b - 1) * np.log1p(-x) - betaln(a, b)) @ weights
        quantiles[:, doubtful] -= (betainc(a, b, x) @ weights - summaries.LEVELS) / density
    return mean, np.sqrt(variance), quantiles


summaries.write(groups, summarise)
