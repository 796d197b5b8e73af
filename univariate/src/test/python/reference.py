"""Writes the reference values of org.priorkit.univariate.special. Needs mpmath and scipy.

Every value comes from mpmath. scipy only proposes the points x, near a ladder of tail sizes.
"""
import itertools
import math
from pathlib import Path

import mpmath as mp
from scipy import special

mp.mp.dps = 60
FOLDER = Path(__file__).parents[1] / "resources/org/priorkit/univariate/special"
TAILS = [0.5, 0.2, 0.025, 1e-4, 1e-12, 1e-60, 1e-299]
HUGE = 5000  # from here up, tails come from quadrature


def write(name, header, rows):
    lines = [f"# mpmath {mp.__version__}, by src/test/python/reference.py", header]
    lines += [",".join(repr(float(value)) for value in row) for row in rows]
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_text("\n".join(lines).replace("inf", "Infinity") + "\n")


def log_beta_density(a, b, x):
    log_beta = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)
    return (a - 1) * mp.log(x) + (b - 1) * mp.log1p(-x) - log_beta


def beta_fraction(a, b, x):
    """The lower tail by DLMF 8.17.22, evaluated with Lentz's method."""
    value, c, d = mp.mpf(1), mp.mpf(1), mp.mpf(0)
    for i in itertools.count(1):
        m = i // 2
        top = (-(a + m) * (a + b + m) if i % 2 else m * (b - m)) * x / ((a + i - 1) * (a + i))
        c, d = 1 + top / c, 1 / (1 + top * d)
        value *= c * d
        if i % 2 and abs(c * d - 1) < 1e-50:
            return mp.exp(log_beta_density(a, b, x)) * x * (1 - x) / (a * value)


def by_quadrature(log_density, log_ratio, x, mean, sd):
    """Both tails of a nearly normal density, given ln f(x + d) - ln f(x) as a function of d."""
    step = mp.sign(x - mean + sd * 1e-30) * sd / (1 + abs(x - mean) / sd / 4)
    area = mp.quad(lambda u: mp.exp(log_ratio(u * step)), [0, 4, 20], method="gauss-legendre")
    near = abs(step) * area * mp.exp(log_density)
    return (near, 1 - near) if step < 0 else (1 - near, near)


def beta_row(a, b, x):
    a, b, x = map(mp.mpf, (a, b, x))
    n, density = a + b, log_beta_density(a, b, x)
    if min(a, b) >= HUGE:
        ratio = lambda d: (a - 1) * mp.log1p(d / x) + (b - 1) * mp.log1p(-d / (1 - x))
        return a, b, x, *by_quadrature(density, ratio, x, a / n, mp.sqrt(a * b / n**3)), density
    with mp.workdps(400 if x < 1e-30 else 80):
        if x < (a + 1) / (n + 2):
            lower = beta_fraction(a, b, x)
            return a, b, x, lower, 1 - lower, density
        upper = beta_fraction(b, a, 1 - x)
        return a, b, x, 1 - upper, upper, density


def gamma_row(a, x):
    a, x = mp.mpf(a), mp.mpf(x)
    density = (a - 1) * mp.log(x) - x - mp.loggamma(a)
    if a >= HUGE:
        ratio = lambda d: (a - 1) * mp.log1p(d / x) - d
        return a, x, *by_quadrature(density, ratio, x, a, mp.sqrt(a)), density
    with mp.workdps(160):
        lower = mp.gammainc(a, 0, x, regularized=True)
        upper = 1 - lower if x < 1 else mp.gammainc(a, x, mp.inf, regularized=True)
    return a, x, lower, upper, density


def beta_points(a, b):
    n = a + b
    for p in TAILS:
        if min(a, b) >= HUGE:
            shift = special.ndtri(p) * math.sqrt(a * b / n**3)
            yield from (a / n + shift, a / n - shift)
        else:
            yield from (special.betaincinv(a, b, p), special.betainccinv(a, b, p))


def gamma_points(a):
    for p in TAILS + [a / 100, a * 30]:
        yield from (special.gammaincinv(a, p), special.gammainccinv(a, p))


def inside(points, top):
    return sorted({float(x) for x in points if 1e-305 < x < top})


def log_choose(n, k):
    return mp.loggamma(n + 1) - mp.loggamma(k + 1) - mp.loggamma(n - k + 1)


def count_rows():
    for n, p, z in itertools.product([3, 20.5, 1e3, 1e9, 1e15], [2**-30, 0.25, 1 - 2**-10], [-30, -1, 0, 2, 9]):
        k = min(max(round(2 * (n * p + z * math.sqrt(n * p * (1 - p)))) / 2, 0), n)
        k, n, p, mean = map(mp.mpf, (k, n, p, n * p))
        binomial = log_choose(n, k) + k * mp.log(p) + (n - k) * mp.log1p(-p)
        yield k, n, p, binomial, k * mp.log(mean) - mean - mp.loggamma(k + 1)


def hypergeometric_rows():
    sizes = [1, 7, 300, 10**6, 10**14]
    for n1, n2, share in itertools.product(sizes, sizes, [0, 0.3, 1]):
        y1, y2 = int(share * n1), int(0.3 * n2 + math.sqrt(n2))
        yield y1, n1, y2, n2, log_choose(n1, y1) + log_choose(n2, y2) - log_choose(n1 + n2, y1 + y2)


def rising_rows():
    starts = [1e-300, 1e-100, 1e-3, 0.5, 1, 3.7, 9.99, 10, 480, 520, 1e9, 1e15, 1e300]
    for x, k in itertools.product(starts, [-3, -0.25, 1e-100, 1e-9, 0.5, 3, 9.5, 10, 11, 1e4, 1e15]):
        if x + k > 0:
            with mp.workdps(450):
                yield x, k, mp.loggamma(mp.mpf(x) + k) - mp.loggamma(x)


shapes = [1e-3, 0.1, 0.5, 1, 2.5, 9.5, 41.5, 110, 1e3, 1e5, 1e9, 1e15]
write(
    "beta.csv",
    "a,b,x,lower,upper,logDensity",
    (beta_row(a, b, x) for a in shapes for b in shapes for x in inside(beta_points(a, b), 1)),
)
write(
    "gamma.csv",
    "shape,x,lower,upper,logDensity",
    (gamma_row(a, x) for a in [1e-100, 1e-10, 0.999, 5, 20, 99, *shapes] for x in inside(gamma_points(a), 1e300)),
)
write("counts.csv", "k,n,p,logBinomial,logPoisson", count_rows())
write("hypergeometric.csv", "y1,n1,y2,n2,logHypergeometric", hypergeometric_rows())
write("rising.csv", "x,k,logRising", rising_rows())
