"""Seeded input tables. Each function takes a generator and a size, and returns the columns."""
import numpy as np
import polars as pl


def counts(random, groups, most_trials=5000):
    trials = np.geomspace(10, most_trials, 100_000).round().astype(int)[random.integers(100_000, size=groups)]
    return {"id": random.permutation(groups), "successes": random.binomial(trials, random.beta(4, 60, groups)), "trials": trials}


def events(random, rows):
    arms = pl.Series(["control", "first", "second"])[random.integers(3, size=rows)]
    return {"visitor": np.arange(rows), "id": arms, "successes": (random.random(rows) < 0.1).astype(np.int8)}


def scattered(random, rows, groups):
    return {"id": random.integers(groups, size=rows), "successes": (random.random(rows) < 0.1).astype(np.int8)}


def categories(random, size):
    return {"category": [f"c{i}" for i in range(size)], "count": random.integers(1000, size=size)}


def measurements(random, columns):
    return {f"c{i}": random.normal(size=1000).round(4) for i in range(columns)}
