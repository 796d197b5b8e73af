"""Prints the reference values of HierarchicalTailsTest, from plain sums over the hyperparameters."""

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
]:
    print(";".join(f"{x:.11g}" for x in values))
