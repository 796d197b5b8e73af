"""What the group peers share: each distinct pair of counts is summarised once, on every core."""
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import polars as pl

LEVELS = np.array([[0.5], [0.025], [0.975]])


def totals(path):
    scan = pl.scan_csv(path)
    size = pl.sum("trials") if "trials" in scan.collect_schema() else pl.len()
    return scan.group_by(group="id", maintain_order=True).agg(y=pl.sum("successes"), n=size).collect()


def write(groups, summarise):
    """summarise maps successes and failures to the mean, the sd and the quantiles at LEVELS."""
    pairs = groups.select("y", "n").unique()
    cores = pl.thread_pool_size()
    counts = np.array([pairs["y"], pairs["n"] - pairs["y"]], dtype=float)
    with ThreadPoolExecutor(cores) as threads:
        figures = np.hstack(list(threads.map(lambda share: np.vstack(summarise(*share)), np.array_split(counts, cores, axis=1))))
    pairs = pairs.with_columns(**dict(zip(["mean", "sd", "median", "lower", "upper"], figures)))
    groups.join(pairs, on=["y", "n"], maintain_order="left").drop("y", "n").write_csv(sys.stdout.buffer)
