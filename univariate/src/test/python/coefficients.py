"""Derives the normal expansions of the beta distribution in exact fractions, fits two parts of
the log gamma function, and writes them all as Java.

It needs mpmath. Run `mvn spotless:apply` afterwards.

With Q = 1 + g w - h w^2, the standardised beta variable w satisfies
    w w' = zeta Q                              in the signed root zeta of twice the deviance,
    Q (w'' + z w') = (g + (1 - 2h) w) w'^2     in the matching normal quantile z.
A polynomial is a dict from (order, power of h, power of the variable) to a fraction.
"""
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

from mpmath import mp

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
    return inverse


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
    return w


def horner(coefficients):
    """Statements that leave a polynomial in zz in p, three coefficients to a line."""
    cells = [repr(float(c)) for c in coefficients]
    groups = [cells[i : i + 3] for i in range(0, len(cells), 3)]
    top = groups.pop()
    first = top[0] if len(top) == 1 else f"at(zz, {', '.join(top)})"
    return f"p = {first};" + "".join(f"p = at(zz, {', '.join(group)}, p);" for group in reversed(groups))


def quantile_method(w, k):
    """The terms of order k, short of their factor g (k odd) or z (k even)."""
    rows = [horner(w[k, j, i] for i in range((k + 1) % 2, k + 2, 2)) for j in range(k // 2 + 1)]
    if k == 1:
        return f"static double order1(double zz) {{ {rows[0].replace('p =', 'return')} }}"
    body = f"double {rows[0]} double sum = p;"
    for j, row in enumerate(rows[1:], 1):
        body += f"{row} sum = sum * gg + {' * '.join('h' * j)} * p;"
    return f"static double order{k}(double zz, double gg, double h) {{ {body} return sum; }}"


def rational_method(comment, name, function, low, degree):
    """Interpolates at the Chebyshev points of (low, 1), and checks the rounded coefficients."""
    mp.dps, count = 60, 2 * degree + 1
    points = [(1 + low + (1 - low) * mp.cospi((k + mp.mpf(0.5)) / count)) / 2 for k in range(count)]
    rows = [[x**j for j in range(degree + 1)] + [-function(x) * x**j for j in range(1, degree + 1)] for x in points]
    solved = [float(c) for c in mp.lu_solve(rows, [function(x) for x in points])]
    top, bottom = solved[degree::-1], solved[:degree:-1] + [1.0]
    for x in mp.linspace(low + 1e-9, 1 - 1e-9, 500):
        assert abs(mp.polyval(top, x) / mp.polyval(bottom, x) / function(x) - 1) < 3e-16
    lines = [f"double top = {top[0]};", f"double bottom = {bottom[0]};"]
    for above, below in zip(top[1:], bottom[1:]):
        lines += [f"top = top * x + {above};", f"bottom = bottom * x + {below};"]
    return f"/** {comment} */\nstatic double {name}(double x) {{\n" + "\n".join(lines) + "\nreturn top / bottom;\n}"


def stirling_error(x):
    return mp.loggamma(x + 1) - (x + 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2


def write(name, comment, members):
    folder = Path(__file__).parents[2] / "main/java/org/priorkit/univariate/special"
    (folder / f"{name}.java").write_text(
        f"package org.priorkit.univariate.special;\n\n"
        f"/** {comment} Written by src/test/python/coefficients.py. */\n"
        f"final class {name} {{\n{members[0]}\n\nprivate {name}() {{}}\n\n" + "\n\n".join(members[1:]) + "}\n",
        encoding="utf-8",
    )


inverse, w = tail(), quantile()
cells = [repr(float(inverse[k, j, k])) for k in range(1, TAIL_ORDER + 1) for j in range(k // 2 + 1)]
rows = ",\n".join(", ".join(cells[i : i + 3]) for i in range(0, len(cells), 3))
write(
    "TailTerms",
    "The series of ζ / w − 1 in {@link NormalExpansion}, by rising order and then rising power of h.",
    [f"static final int ORDER = {TAIL_ORDER};\nstatic final double[] COEFFICIENTS = {{\n{rows}\n}};"],
)
write(
    "QuantileTerms",
    "The terms of w − z in {@link NormalExpansion}, each short of a factor g (odd orders) or z (even"
    " orders), with zz = z² and gg = g². Straight-line code is much quicker than loops over a table.",
    [
        "",
        *(quantile_method(w, k) for k in range(1, QUANTILE_ORDER + 1)),
        "private static double at(double x, double c0, double c1) { return c0 + x * c1; }",
        "private static double at(double x, double c0, double c1, double c2) { return c0 + x * (c1 + x * c2); }",
        "private static double at(double x, double c0, double c1, double c2, double c3) {"
        " return c0 + x * (c1 + x * (c2 + x * c3)); }",
    ],
)
write(
    "GammaFits",
    "Rational functions within 3e-16 of parts of ln Γ.",
    [
        "",
        rational_method("δ(1 / x) / x, for x from 0.1 to 1.", "stirlingError", lambda x: stirling_error(1 / x) / x, 0.1, 8),
        rational_method("ln Γ(1 + x) / (x (x − 1)), for x from 0 to 1.", "logFactorial",
                        lambda x: mp.loggamma(1 + x) / (x * (x - 1)), 0, 6),
    ],
)
