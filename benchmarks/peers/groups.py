"""groups.py FILE: each group's Jeffreys posterior, as CSV."""
import sys

from scipy.special import betaincinv

import summaries


def summarise(successes, failures):
    a, b = successes + 0.5, failures + 0.5
    return a / (a + b), (a * b / (a + b + 1)) ** 0.5 / (a + b), betaincinv(a, b, summaries.LEVELS)


summaries.write(summaries.totals(sys.argv[1]), summarise)
