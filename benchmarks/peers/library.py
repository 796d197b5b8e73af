"""numpy and scipy on the library's jobs. Each function prepares its inputs, and returns the work to be timed."""
import math

import numpy as np
from scipy.integrate import quad
from scipy.optimize import brentq
from scipy.special import betainc, betaincinv, betaln, gammaincinv
from scipy.stats import invwishart

BATCH = 10_000


def uniform(seed, stream, count):
    """The doubles of Java's SplittableRandom, which is SplitMix64."""
    z = 10 * seed + stream + 0x9E3779B97F4A7C15 * np.arange(1, count + 1, dtype=np.uint64)
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1):
        z = (z ^ z >> shift) * factor
    return (z >> 11) / 2**53


def shapes(seed, stream, low, high):
    return low * (high / low) ** uniform(seed, stream, BATCH)


def beta_quantiles(seed, low, high):
    a, b, p = shapes(seed, 0, low, high), shapes(seed, 1, low, high), uniform(seed, 2, BATCH)
    return lambda: betaincinv(a, b, p)


def gamma_quantiles(seed, low, high):
    a, p = shapes(seed, 0, low, high), uniform(seed, 2, BATCH)
    return lambda: gammaincinv(a, p)


def posterior(successes, trials):
    """The weight and shapes of each part, under 0.8 beta(6, 20) + 0.2 beta(1, 1)."""
    parts = [(math.log(w) + betaln(a + successes, b + trials - successes) - betaln(a, b), a + successes, b + trials - successes)
             for w, a, b in [(0.8, 6.0, 20.0), (0.2, 1.0, 1.0)]]
    total = np.logaddexp(parts[0][0], parts[1][0])
    return [(math.exp(log - total), a, b) for log, a, b in parts]


def cdf(parts, x):
    (v, a, b), (w, c, d) = parts
    return v * betainc(a, b, x) + w * betainc(c, d, x)


def mixture_update(seed, _parts):
    def quantiles(parts):
        return [brentq(lambda x: cdf(parts, x) - p, 0, 1) for p in (0.025, 0.5, 0.975)]

    counts = [int(10 + 40 * u) for u in uniform(seed, 0, 20)]
    return lambda: [x for count in counts for x in quantiles(posterior(count, 100))]


def mixture_greater(seed, trials):
    def greater(second, first):
        terms = [(math.log(w) - float(betaln(a, b)), a - 1, b - 1) for w, a, b in second]

        def integrand(x):
            log, log_rest = math.log(x), math.log1p(-x)
            return sum([math.exp(c + a * log + b * log_rest) for c, a, b in terms]) * cdf(first, x)

        # Over (0, 1), quad misses a narrow peak.
        _, a, b = second[0]
        mean, sd = a / (a + b), math.sqrt(a * b / (a + b) ** 3)
        return quad(integrand, max(0, mean - 12 * sd), min(1, mean + 12 * sd), epsabs=0, epsrel=1e-9)[0]

    arms = [posterior(int(0.2 * trials + 2 * u * math.sqrt(trials)), trials) for u in uniform(seed, 0, 10)]
    return lambda: list(map(greater, arms[5:], arms[:5]))


def beta_draws(seed, a, b):
    random = np.random.default_rng(seed)
    return lambda: random.beta(a, b, BATCH)


def gamma_draws(seed, shape):
    random = np.random.default_rng(seed)
    return lambda: random.standard_gamma(shape, BATCH)


def dirichlet_draws(seed, categories, alpha):
    random, alphas = np.random.default_rng(seed), np.full(int(categories), alpha)
    return lambda: random.dirichlet(alphas, 100_000 // len(alphas))[:, 0]


def invwishart_draws(seed, p):
    index = np.arange(p)
    law = invwishart(2 * p, 0.5 ** abs(index - index[:, None]), seed=np.random.default_rng(seed))
    return lambda: law.rvs(10_000 // len(index))[:, 0].sum(axis=1)
