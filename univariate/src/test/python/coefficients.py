"""Derives the tables of NormalExpansion in exact fractions, and writes Coefficients.java.

With Q = 1 + g w - h w^2, the standardised beta variable w satisfies
    w w' = zeta Q                              in the signed root zeta of twice the deviance,
    Q (w'' + z w') = (g + (1 - 2h) w) w'^2     in the matching normal quantile z.
A polynomial is a dict from (order, power of h, power of the variable) to a fraction.
"""
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

TAIL_ORDER, QUANTILE_ORDER = 14, 12
ONE, Z, G, H = ({key: Fraction(1)} for key in [(0, 0, 0), (0, 0, 1), (1, 0, 0), (2, 1, 0)])


def add(*terms):
    total = defaultdict(Fraction)
    for factor, polynomial in terms:
        for key, value in polynomial.items():
            total[key] += factor * value
    return total


def times(order, first, *rest):
    for second in rest:
        product = defaultdict(Fraction)
        for (k, j, i), u in first.items():
            for (l, m, n), v in second.items():
                if k + l <= order and u and v:
                    product[k + l, j + m, i + n] += u * v
        first = product
    return first


def derivative(polynomial):
    return {(k, j, i - 1): i * value for (k, j, i), value in polynomial.items() if i}


def quadratic(k, w):
    return add((1, ONE), (1, times(k, G, w)), (-1, times(k, H, w, w)))


def tail():
    """The coefficients of zeta / w."""
    w, inverse = dict(Z), dict(ONE)
    for k in range(1, TAIL_ORDER + 1):
        residual = add((1, times(k, Z, quadratic(k, w))), (-1, times(k, w, derivative(w))))
        for j in range(k // 2 + 1):
            w[k, j, k + 1] = residual[k, j, k + 1] / (k + 2)
        product = times(k, inverse, w)
        for j in range(k // 2 + 1):
            inverse[k, j, k] = -product[k, j, k + 1]
            yield inverse[k, j, k]


def quantile():
    """Each new term v of w solves v'' - z v' - v = residual, from its highest power down."""
    w = defaultdict(Fraction, Z)
    for k in range(1, QUANTILE_ORDER + 1):
        slope = derivative(w)
        left = times(k, quadratic(k, w), add((1, derivative(slope)), (1, times(k, Z, slope))))
        right = times(k, add((1, G), (1, w), (-2, times(k, H, w))), slope, slope)
        residual = add((1, right), (-1, left))
        for j in range(k // 2 + 1):
            for i in range(k + 1, -1, -2):
                w[k, j, i] = ((i + 2) * (i + 1) * w[k, j, i + 2] - residual[k, j, i]) / (i + 1)
                yield w[k, j, i]


def table(name, comment, values):
    cells = [repr(float(value)) for value in values]
    rows = ",\n".join("    " + ", ".join(cells[i : i + 3]) for i in range(0, len(cells), 3))
    return f"  /** {comment} */\n  static final double[] {name} = {{\n{rows}\n  }};\n"


target = Path(__file__).parents[2] / "main/java/org/priorkit/univariate/special/Coefficients.java"
target.write_text(
    "package org.priorkit.univariate.special;\n\n"
    "/** The tables of {@link NormalExpansion}, written by src/test/python/coefficients.py. */\n"
    "final class Coefficients {\n"
    + table("TAIL", "ζ / w − 1, by rising order and then rising power of h.", tail())
    + "\n"
    + table("QUANTILE", "w − z, in the same sequence and then by falling power of z².", quantile())
    + "\n  private Coefficients() {}\n}\n",
    encoding="utf-8",
)
