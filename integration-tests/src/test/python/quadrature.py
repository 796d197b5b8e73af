"""Writes ../resources/quadrature.csv: posteriors with no closed form, by mpmath at 40 digits.

usage: python quadrature.py
"""
from pathlib import Path

from mpmath import binomial, exp, factorial, findroot, gamma, inf, log, mp, mpf, npdf, nstr, pi, quad, sqrt

mp.dps = 40


def student_t(df, location, scale):
    df, scale = mpf(df), mpf(scale)
    peak = gamma((df + 1) / 2) / gamma(df / 2) / sqrt(df * pi) / scale
    return lambda x: peak * (1 + ((x - location) / scale) ** 2 / df) ** (-(df + 1) / 2)


def lognormal(mu, sigma):
    return lambda x: npdf(log(x), mu, sigma) / x


def poisson(count, exposure):
    return lambda rate: (rate * exposure) ** count * exp(-rate * exposure) / factorial(count)


def successes(y, n):
    return lambda p: binomial(n, y) * p**y * (1 - p) ** (n - y)


def around(center, width, lower=-inf, upper=inf):
    points = [mpf(center) + k * mpf(width) for k in (-40, -14, -8, -4, -2, 0, 2, 4, 8, 14, 40)]
    return [lower] + [x for x in points if lower < x < upper] + [upper]


def decades(first, last, lower=0, upper=inf):
    return [lower] + [mpf(10) ** k for k in range(first, last + 1)] + [upper]


# likelihood, one row, prior, the prior's density, the likelihood, break points, a point far in the upper tail
CASES = [
    ("estimate", "9 2", "student_t(3, 0, 0.3)", student_t(3, 0, "0.3"), lambda x: npdf(9, x, 2),
     sorted(set(around(0, "0.3") + around(9, 2))), 23),
    ("estimate", "7000 0.002", "cauchy(0, 1)", student_t(1, 0, 1), lambda x: npdf(7000, x, mpf("0.002")),
     around(7000, "0.002"), "7000.014"),
    ("estimate", "5 1", "cauchy(0, 1e-5)", student_t(1, 0, "1e-5"), lambda x: npdf(5, x, 1),
     sorted(set([-x for x in decades(-6, 1)] + decades(-6, 0) + around(5, 1))), 11),
    ("estimate", "1000000000.5 0.015625", "student_t(4, 1e9, 0.25)", student_t(4, 10**9, "0.25"),
     lambda x: npdf(mpf("1000000000.5"), x, mpf("0.015625")), around("1000000000.5", "0.015625"), "1000000000.625"),
    ("poisson", "0 3", "lognormal(0, 3)", lognormal(0, 3), poisson(0, 3), decades(-14, 2), 9),
    ("poisson", "40000 5", "halfcauchy(2)", lambda x: 2 * student_t(1, 0, 2)(x), poisson(40000, 5), around(8000, 40, 0), 8300),
    ("poisson", "4 2", "halfnormal(0.5)", lambda x: 2 * npdf(x, 0, mpf("0.5")), poisson(4, 2), around(1, "0.3", 0), 4),
    ("exponential", "3 1", "exponential(2)", lambda x: 2 * exp(-2 * x), lambda x: x * exp(-3 * x), decades(-2, 2), 7),
    ("binomial", "900 1000", "uniform(0.25, 0.5)", lambda x: 4, successes(900, 1000),
     around("0.5", "0.001", mpf("0.25"), mpf("0.5")), "0.49999"),
    ("binomial", "0 50", "uniform(0, 1)", lambda x: 1, successes(0, 50), decades(-3, -1, 0, 1), "0.45"),
    ("normal(mean=0)", "2", "on_sd(halfnormal(3))", lambda v: npdf(sqrt(v), 0, 3) / sqrt(v),
     lambda v: npdf(2, 0, sqrt(v)), decades(-3, 4), 450),
    # Data far outside the prior. Each x is a double, as the last digit moves such a tail.
    ("binomial", "3e11 1e12", "uniform(0.375, 0.5)", lambda x: 8, successes(3 * 10**11, 10**12),
     around("0.375", "3e-12", mpf("0.375"), mpf("0.375000001")), 0.375 + 2**-35),
    ("poisson", "1e12 1", "exponential(1)", lambda x: exp(-x), poisson(10**12, 1),
     around(5 * 10**11, 5 * 10**5)[1:-1], 500001000000),
    ("estimate", "1e6 1", "halfnormal(1)", lambda x: 2 * npdf(x), lambda x: npdf(10**6, x, 1),
     around(500000, "0.7")[1:-1], 500002),
    ("estimate", "-1e6 1", "lognormal(0, 1)", lognormal(0, 1), lambda x: npdf(-10**6, x, 1),
     around("1.1e-5", "3e-6", 0, mpf("0.001")), "4e-5"),
    ("estimate", "1e6 1", "uniform(-1, 1)", lambda x: 0.5, lambda x: npdf(10**6, x, 1),
     around(1, "2e-6", mpf("0.999"), 1), 1 - 2**-30),
    # A narrow prior peak that is lower than a wide one a billion widths away.
    ("estimate", "1e9 1e8", "cauchy(0, 1)", student_t(1, 0, 1), lambda x: npdf(10**9, x, 10**8),
     sorted(set([-x for x in decades(-1, 9)] + decades(-1, 8) + around(10**9, 10**8))), 15 * 10**8),
]


def summarise(prior, likelihood, points, far):
    def integral(weight, lower=-inf, upper=inf):
        inside = [x for x in points if lower < x < upper]
        return quad(lambda x: weight(x) * prior(x) * likelihood(x) / scale,
                    [max(lower, points[0])] + inside + [min(upper, points[-1])])

    scale = max(prior(x) * likelihood(x) for x in points[1:-1])
    mass = integral(lambda x: 1)
    mean = integral(lambda x: x) / mass
    sd = sqrt(integral(lambda x: (x - mean) ** 2) / mass)
    finite = [x for x in points if abs(x) < inf]
    below = [integral(lambda x: 1, upper=x) / mass if x > points[0] else 0 for x in finite]

    def quantile(p):
        i = next(i for i, share in enumerate(below) if share > p)
        return findroot(lambda q: below[i - 1] + integral(lambda x: 1, finite[i - 1], q) / mass - p,
                        finite[i - 1 : i + 1], solver="anderson", tol=1e-24, verify=False)

    tail = integral(lambda x: 1, lower=mpf(far)) / mass
    return [log(mass * scale), mean, sd, *(quantile(mpf(p)) for p in ("0.025", "0.5", "0.975")), mpf(far), tail]


with open(Path(__file__).parent.parent / "resources" / "quadrature.csv", "w") as out:
    print("# From mpmath, by src/test/python/quadrature.py", file=out)
    print("# likelihood;row;prior;log evidence;mean;sd;2.5%;median;97.5%;x;P(above x)", file=out)
    for likelihood, row, prior, *rest in CASES:
        print(likelihood, row, prior, *(nstr(x, 18) for x in summarise(*rest)), sep=";", file=out)
