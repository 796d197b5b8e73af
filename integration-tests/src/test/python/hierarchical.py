"""Prints the reference values of HierarchicalTailsTest and HierarchicalGridTest, from plain sums over the hyperparameters."""

import numpy as np
from scipy import optimize, special, stats


def log_rising(x, count):
    return sum(np.log(x + i) for i in range(count))


def average(log_weights, values):
    weights = np.exp(log_weights - log_weights.max())
    return (weights * values).sum() / weights.sum()


def binomial_ratio(rows, log_prior):
    """The mean and sd of p[1] / p[2]. Given alpha and beta, the two are independent betas."""
    logit, log_size = np.meshgrid(np.arange(-50, 30, 0.1), np.arange(-70, 60, 0.1))
    size = np.exp(log_size)
    a, b = size * special.expit(logit), size * special.expit(-logit)
    log = log_prior(a, b) + np.log(a * b)
    for y, n in rows:
        log += log_rising(a, y) + log_rising(b, n - y) - log_rising(size, n)
    (y, n), (z, m) = rows[:2]
    first = (a + y) / (size + n) * (size + m - 1) / (a + (z - 1))
    mean = average(log, first)
    if z < 2:
        return [mean]
    second = first * (a + y + 1) / (size + n + 1) * (size + m - 2) / (a + (z - 2))
    return [mean, np.sqrt(average(log, second) - mean**2)]


def normal_location(values, errors):
    """The mean and sd of mu under flat hyperpriors. Given tau, mu is normal."""
    tau = np.exp(np.arange(-60, 120, 0.1))[:, None]
    precisions = 1 / (np.square(errors) + tau**2)
    total = precisions.sum(axis=1)
    center = precisions @ values / total
    squares = (precisions * (values - center[:, None]) ** 2).sum(axis=1)
    log = np.log(tau[:, 0]) + (np.log(precisions).sum(axis=1) - np.log(total) - squares) / 2
    mean = average(log, center)
    return [mean, np.sqrt(average(log, (center - mean) ** 2 + 1 / total))]


def t_location(values, errors, df, scale, tau, log_prior):
    """The 2.5% points of the first group, mu and a new group. A t is a normal with a gamma precision."""
    values, tau, log = np.array(values), tau[:, None], log_prior[:, None]
    factor = np.exp(np.arange(-50, 5, 0.1))
    own = 1 / (np.square(errors) + tau**2)
    total = own.sum(axis=1, keepdims=True)
    center = own @ values[:, None] / total
    prior = factor / scale**2
    squares = (own * (values - center) ** 2).sum(axis=1, keepdims=True) + center**2 / (1 / total + 1 / prior)
    log = log + (df * (np.log(factor) - factor) + np.log(own).sum(axis=1, keepdims=True) - np.log1p(total / prior) - squares) / 2
    mean, variance, pull = center * total / (total + prior), 1 / (total + prior), errors[0] ** 2 * own[:, :1]
    laws = [(values[0] + pull * (mean - values[0]), pull * (pull * variance + tau**2)), (mean, variance), (mean, variance + tau**2)]
    return [optimize.brentq(lambda x: average(log, special.ndtr((x - m) / np.sqrt(v))) - 0.025, -1e4, 1e4) for m, v in laws]


def poisson_difference():
    """The mean and sd of rate[1] - rate[2], where the first group has no data."""
    a, b = np.exp(np.meshgrid(np.arange(-25, 6, 0.05), np.arange(-120, 6, 0.05)))
    log = stats.gamma.logpdf(a, 2) + stats.gamma.logpdf(b, 2.2) + np.log(a * b)
    for y, exposure in [(5, 20), (4, 9)]:
        log += log_rising(a, y) + a * np.log(b) - (a + y) * np.log(b + exposure)
    gap = a / b - (a + 5) / (b + 20)
    mean = average(log, gap)
    return [mean, np.sqrt(average(log, gap**2 + a / b**2 + (a + 5) / (b + 20) ** 2) - mean**2)]


def share_without_failures():
    """The mean of p[1] after 50 of 50 twice, for mu = 2.5 sinh(u) and a half-normal tau."""
    u, tau = np.meshgrid(np.arange(-4, 30, 0.05), np.arange(0.025, 4, 0.05))
    z = np.arange(-8, 8, 0.2)
    p = special.expit((2.5 * np.sinh(u))[..., None] + tau[..., None] * z)
    evidence, moment = p**50 @ stats.norm.pdf(z), p**51 @ stats.norm.pdf(z)
    weights = stats.norm.pdf(tau, scale=0.5) / np.cosh(u) * evidence
    return [(weights * moment).sum() / (weights * evidence).sum()]


def gauss(cuts):
    """Nodes and weights of an 8-point Gauss rule between each two cuts."""
    x, w = np.polynomial.legendre.leggauss(8)
    half = np.diff(cuts)[:, None] / 2
    return (cuts[:-1, None] + half * (1 + x)).ravel(), (half * w).ravel()


def first_share_below(rows, log_prior, x, alphas, betas):
    """P(p[1] < x), for alpha and beta within these ranges."""
    (s, ds), (t, dt) = (gauss(np.linspace(*np.log(ends), 150)) for ends in (alphas, betas))
    a, b = np.exp(np.meshgrid(s, t))
    log = log_prior(a, b) + np.log(a * b * np.outer(dt, ds))
    for y, n in rows:
        log += log_rising(a, y) + log_rising(b, n - y) - log_rising(a + b, n)
    y, n = rows[0]
    return [average(log, special.betainc(a + y, b + (n - y), x))]


def new_share_sd(rows):
    """The sd of a new group's p under the default."""
    logit, log_size = np.meshgrid(np.arange(-14, 6, 0.02), np.arange(-12, 50, 0.1))
    p, size = special.expit(logit), np.exp(log_size)
    log = default(size, 0) + np.log(p * (1 - p) * size**2)
    for y, n in rows:
        log += log_rising(size * p, y) + special.betaln(size + (n - y), y) - special.gammaln(y)
        log += special.betaln(size, n - y) - special.betaln(size * (1 - p), n - y)
    return [np.sqrt(average(log, (p - average(log, p)) ** 2 + p * (1 - p) / (size + 1)))]


def population_rate_below(rows, x):
    """P(alpha / beta < x) under the default, whose tail in log(alpha / beta) is as long as 1 / alpha."""
    log_a, log_gap = np.meshgrid(np.arange(-60, 60, 0.2), np.arange(-30, 70, 0.05))
    a, masses = np.exp(log_a), []
    for side in (-1, 1):
        log_b = log_a - np.log(x) - side * np.exp(log_gap)
        log = log_gap - log_a / 2
        for y, exposure in rows:
            log += log_rising(a, y) - a * np.logaddexp(0, np.log(exposure) - log_b) - y * np.logaddexp(log_b, np.log(exposure))
        masses.append(np.exp(log).sum())
    return [masses[0] / sum(masses)]


def rates_without_events(exposures, shape, rate):
    """The first rate's sd and the population's mean, for a half-Cauchy beta. A gamma alpha integrates in closed form."""
    t, dt = gauss(np.linspace(-300, 60, 1000))
    b = np.exp(t)
    grown = rate + sum(np.log1p(exposure / b) for exposure in exposures)
    weights = dt * b / (1 + b * b) * grown**-shape
    own = 1 / (b + exposures[0])
    mean, square = (weights @ m / weights.sum() for m in (shape / grown * own, shape / grown * (1 + (shape + 1) / grown) * own**2))
    beyond = (rate + np.log(exposures).sum() + 300 * len(exposures)) ** -shape / len(exposures)
    return [np.sqrt(square - mean**2), (weights @ (shape / grown / b) + beyond) / weights.sum()]


def tiny_tau_mean():
    """The mean of a half-Cauchy(1e-4) tau after 1 of 8. Under a standard normal mu, the logit has the variance 1 + tau²."""
    t, tau = np.arange(-45, 12, 0.02), np.exp(np.arange(-45, 40, 0.05))
    evidence = stats.norm.pdf(t, scale=np.hypot(1, tau)[:, None]) @ (special.expit(t) * special.expit(-t) ** 7)
    return [average(np.log(evidence * tau) - np.log1p((tau / 1e-4) ** 2), tau)]


def default(a, b):
    return -2.5 * np.log(a + b)


def exponentials(a, b):
    return -0.1 * (a + b)


X = np.arange(-32, 32, 0.02)
for values in [
    binomial_ratio([(1, 20), (2, 31), (0, 9)], default),
    binomial_ratio([(1, 20), (2, 31), (0, 9)], exponentials),
    binomial_ratio([(1, 20), (1, 31), (0, 9)], default),
    poisson_difference(),
    share_without_failures(),
    normal_location(np.array([0, 1, -2, 5, 3]), [1e-12, 1, 2, 1e12, 4]),
    t_location([-40.068, 0.867, 3.279], [50, 20, 5], 3, 2.5, 1000 * special.expit(X), stats.logistic.logpdf(X)),
    t_location([-25.731], [12.8], 1, 100, np.exp(X - 3), -(X**2) / 8),
    t_location([-10.758], [5.32], 1, 0.1, 0.05 * np.exp(X), -np.logaddexp(X, -X)),
    t_location([11.153, 8.735], [1.67, 7.71], 3, 0.1, np.exp(X + 4.6), -(X**2) / 8),
    t_location([7.732], [0.00545], 1, 0.1, np.exp(X), X - np.exp(2 * X) / 2e4),
    first_share_below([(0, 13), (0, 1), (0, 3)], lambda a, b: 4 * np.log(a) - a / 20 - np.log1p(b * b), 0.0016, [1e-3, 1e3], [1e-3, 1e14]),
    first_share_below([(0, 13), (0, 1), (0, 3)], lambda a, b: -np.log1p(b * b), 0.0016, [90, 100], [1e-3, 1e14]),
    first_share_below([(0, 2), (0, 235), (0, 42)], lambda a, b: -np.log1p(a * a / 1e4), 0.018, [1e-12, 1e4], [1e-8, 1000]),
    first_share_below([(0, 282)], lambda a, b: -np.log(a) - (np.log(a) - 2.3) ** 2 / 8 - b * b / 2e6, 0.008, [1e-8, 1e4], [1e-8, 1e4]),
    new_share_sd([(29, 6386), (17, 5411), (18, 4610), (12, 4793), (15, 4487), (15, 4907)]),
    population_rate_below([(1, 1.1), (5, 4.68)], 1.4),
    rates_without_events([0.13, 5.57, 0.907], 0.5, 0.5),
    tiny_tau_mean(),
]:
    print(";".join(f"{x:.11g}" for x in values))
