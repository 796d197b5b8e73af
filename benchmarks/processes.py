"""Whole processes: wall time from start to exit, and peak resident memory."""
import functools
import os
import shlex
import subprocess
import sys
import tempfile
import time

import numpy as np
import polars as pl

import cells
import tables

FOLDER = tempfile.TemporaryDirectory()
DATA, OURS, THEIRS, PEAK, REPORT = (f"{FOLDER.name}/{name}" for name in ("data.csv", "ours", "theirs", "peak", "report.html"))
BY_ID = f"fit binomial {DATA} --by id"
POOLED = BY_ID + " --prior 'hierarchical(alpha=gamma(1, 0.1), beta=gamma(1, 0.1))'"
ARMS = "binomial arm=A,B successes=120,145 trials=1000,1000 --by arm"
MEASURED = ("normal arm=A,B n=20,25 mean=4.4,6.2 sd=1.1,1.4 --by arm"
            " --prior 'semiconjugate(mean=student_t(3, 5, 2), variance=on_sd(halfcauchy(1)))'")
# 300 groups with one true rate, which is the hardest case for pooling.
TRIALS = np.random.default_rng(1).integers(20, 600, 300)
ALIKE = f"successes={','.join(map(str, np.random.default_rng(2).binomial(TRIALS, 0.01)))} trials={','.join(map(str, TRIALS))}"
COUNTS = ",".join(map(str, range(3000)))
PLAN = "design binomial arm=A,B trials=100,100 --by arm --prob 'p[B] > p[A]' --threshold 0.975 --truth p[A]=0.2 --truth p[B]=0.3"

# job: (our arguments, the peer, the table and its sizes, how many times faster than the peer it should be)
RACES = {
    "start": ("fit binomial successes=7 trials=40", "start", (), 2.5),
    "groups": (BY_ID, "groups", (tables.counts, 1_000_000), 2),
    "groups-wide": (BY_ID, "groups", (tables.counts, 1_000_000, 2_000_000), 2),
    "events": (BY_ID, "groups", (tables.events, 10_000_000), 1),
    "events-50k": (BY_ID, "groups", (tables.scattered, 10_000_000, 50_000), 1),
    "events-1m": (BY_ID, "groups", (tables.scattered, 10_000_000, 1_000_000), 1),
    "pool-70": (POOLED, "pool", (tables.counts, 70, 200), 2),
    "pool-10k": (POOLED, "pool", (tables.counts, 10_000), 2),
    "pool-1m": (POOLED, "pool", (tables.counts, 1_000_000), 2),
}
COMMANDS = {
    "list": "list",
    "describe": "describe 'robust(beta(4, 16))' --likelihood binomial",
    "elicit-beta": "elicit beta --quantile 0.5=0.3 --quantile 0.9=0.5",
    "fit-questions": f"fit {ARMS} --contrast 'p[B] - p[A]' --best max --interval hdi --predict trials=100",
    "fit-100k-draws": f"fit {ARMS} --draws 100000 --seed 1",
    "compare": "compare binomial successes=12 trials=20 --prior 'beta(4, 16)' --prob 'p > 0.35' --threshold 0.95",
    "compare-report": f"compare {ARMS} --prior 'beta(4, 16)' --report {REPORT}",
    "design-plan": PLAN,
    "design-power": PLAN + " --power 0.8",
    "design-power-large": PLAN.replace("=0.3", "=0.203") + " --power 0.8",
    "pooled-questions": "fit binomial successes=12,20,15,9 trials=100 --prior hierarchical"
                        " --contrast 'p[2] - p[1]' --best max --predict trials=100",
    "pooled-alike": f"fit binomial {ALIKE} --prior hierarchical",
    "pooled-alike-best": f"fit binomial {ALIKE} --prior hierarchical --best max",
    "pooled-logit-best": f"fit binomial {ALIKE} --prior 'hierarchical(mu=normal(-4, 2), tau=halfnormal(1))' --best max",
    "pooled-few-events": "fit poisson count=18,19,0 exposure=700,870,750 --prior hierarchical",
    "pooled-heavy-tail": "fit binomial successes=0,0,0 trials=30,90,60 --prior 'hierarchical(mu=cauchy(0, 2), tau=halfnormal(1))'",
    "nonconjugate-groups": f"fit poisson id={COUNTS} count={COUNTS} --by id --prior 'lognormal(5, 2)'",
    "semiconjugate-hdi": f"fit {MEASURED} --contrast 'mean[B] - mean[A]' --interval hdi",
    "semiconjugate-predict": f"fit {MEASURED} --predict",
    "design-student-report": "design 'normal(sd=2)' arm=A,B n=20,40 --by arm --prior 'student_t(3, 0, 1)' --prob 'mean[B] > mean[A]'"
                             f" --threshold 0.975 --truth mean[A]=0 --truth mean[B]=1 --report {REPORT}",
}
# job: (the usual size, the table if it reads one, our arguments at a size)
GROWTH = {
    "more-rows": (1_000_000, tables.events, lambda size: BY_ID),
    "more-groups": (100_000, tables.counts, lambda size: BY_ID),
    "more-categories": (10_000, tables.categories, lambda size: f"fit multinomial {DATA}"),
    "more-parts": (100, None, lambda size: "fit binomial successes=7 trials=40 --prior "
                   + shlex.quote("+".join(f"{1 / size}*beta({i + 1},{size - i})" for i in range(size)))),
    "more-columns": (10, tables.measurements, lambda size: f"fit mvnormal {DATA} y=" + ",".join(f"c{i}" for i in range(size))),
}


def write(seed, table, *sizes):
    pl.DataFrame(table(np.random.default_rng(seed), *sizes)).write_csv(DATA)


def run(command, output, **environment):
    """Seconds and bytes. GNU time measures the memory, since a child of ours would inherit our peak."""
    with open(output, "wb") as file:
        start = time.perf_counter()
        done = subprocess.run(["time", "-f", "%M", "-o", PEAK, *command], stdout=file, stderr=subprocess.PIPE, env=os.environ | environment)
        seconds = time.perf_counter() - start
    if done.returncode:
        sys.exit(f"{shlex.join(command)[:200]} failed: {done.stderr.decode()}")
    return seconds, 1024 * np.loadtxt(PEAK)


@functools.cache
def program():
    subprocess.run(["./priorkit", "--version"], stdout=subprocess.DEVNULL, check=True)  # builds the image
    return "./priorkit"


def ours(arguments, **environment):
    return run([program(), *shlex.split(arguments)], OURS, **environment)


def median(measure):
    """The median of each figure over five runs, or over three if they are long."""
    runs = [measure() for _ in range(3)]
    return np.median(runs + [measure() for _ in range(2 if runs[-1][0] < 0.4 else 0)], axis=0)


def agree(tolerance):
    mine, peer = (pl.read_csv(path, schema_overrides={"group": pl.String}) for path in (OURS, THEIRS))
    mine, peer = mine.filter(parameter="p").select(peer.columns).sort("group"), peer.sort("group")
    return mine["group"].equals(peer["group"]) and np.allclose(mine.drop("group"), peer.drop("group"), rtol=tolerance, atol=0)


def races(jobs, seed):
    for job in jobs:
        arguments, peer, table, target = RACES[job]
        if table:
            write(seed, *table)
        heap = {"PRIORKIT_JAVA_OPTS": "-Xmx64m"} if job == "events" else {}
        seconds, peak, theirs, _ = median(
            lambda: ours(arguments + " --format csv", **heap) + run([sys.executable, f"benchmarks/peers/{peer}.py", DATA], THEIRS))
        yield job, *cells.race(seconds, theirs, target, agree(1e-4 if peer == "pool" else 1e-8)), cells.memory(peak)


def commands(jobs, _seed):
    for job in jobs:
        seconds, peak = median(lambda: ours(COMMANDS[job]))
        yield job, cells.duration(seconds), cells.memory(peak)


def growth(jobs, seed):
    def measure(size):
        if table:
            write(seed, table, size)
        return median(lambda: ours(arguments(size) + " --format csv"))

    for job in jobs:
        usual, table, arguments = GROWTH[job]
        seconds, peaks = zip(measure(usual), measure(10 * usual))
        yield job, f"{usual:,}", *map(cells.duration, seconds), *map(cells.memory, peaks)
