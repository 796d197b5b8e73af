"""The library's jobs, timed by JMH. A job is a name in LibraryBenchmark, and its arguments."""
import functools
import json
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path

import numpy as np
from scipy.stats import ks_2samp

import cells
from peers import library

# job: how many times faster than the peer it should be
RACES = {
    "beta-quantiles:0.5:30": 2, "beta-quantiles:30:1e6": 2, "gamma-quantiles:0.5:30": 2, "gamma-quantiles:30:1e6": 2,
    "mixture-update:2": 20, "mixture-greater:100": 10, "mixture-greater:100000": 10,
    "beta-draws:9:21": 2, "beta-draws:0.3:0.7": 2, "beta-draws:0.3:20": 2, "gamma-draws:0.3": 2,
    "dirichlet-draws:10:3": 2, "dirichlet-draws:1000:0.3": 2, "invwishart-draws:10": 2, "invwishart-draws:100": 2,
}
# job: (what its size counts, small, large)
OPERATIONS = {
    "update": ("rows", 1, 10_000), "quadrature": ("events", 10, 1_000_000), "hdi": ("mixture parts", 1, 100),
    "predict": ("future trials", 100, 1_000_000), "contrast": ("trials an arm", 100, 100_000),
    "ranking": ("groups", 10, 10_000), "hierarchical": ("groups", 70, 10_000),
    "compare-conjugate": ("rows", 20, 10_000), "compare-student": ("rows", 20, 10_000),
    "elicit": ("quantiles", 2, 20), "approximation": ("mixture parts", 2, 4),
    "design": ("trials an arm", 100, 10_000), "design-uncertain": ("trials an arm", 100, 10_000),
    "multinomial": ("categories", 10, 10_000), "mvnormal": ("columns", 10, 100), "semiconjugate": ("rows", 10, 10_000),
}
ITERATIONS, SECONDS = 10, 0.1
LONG_WARM_UP = 40  # iterations, for a comparison, which runs through so much code that the compiler needs seconds


@functools.cache
def classpath():
    subprocess.run("mvn --quiet --batch-mode -Dquick -DskipTests -Pbenchmarks -pl benchmarks -am package".split(), stdout=sys.stderr, check=True)
    return "benchmarks/target/classes:" + Path("benchmarks/target/classpath").read_text()


def java(seed, *arguments):
    command = ["java", "-XX:+UseSerialGC", f"-Dseed={seed}", "-cp", classpath(), *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def seconds(jobs, seed, iterations=ITERATIONS):
    """Each job's best iteration, in a JVM of its own. The early iterations are the warm-up."""
    with tempfile.NamedTemporaryFile() as results:
        java(seed, "org.openjdk.jmh.Main", "-p", "job=" + ",".join(jobs), "-rff", results.name,
             *f"-rf json -foe true -bm avgt -tu s -f 1 -wi 0 -i {iterations} -r {1000 * SECONDS:.0f}ms".split())
        return {run["params"]["job"]: min(run["primaryMetric"]["rawData"][0]) for run in json.load(results)}


def races(jobs, seed):
    answers = map(json.loads, java(seed, "org.priorkit.benchmarks.LibraryBenchmark", *jobs).splitlines())
    for job, ours in zip(jobs, answers):
        name, *arguments = job.split(":")
        peer = getattr(library, name.replace("-", "_"))(seed, *map(float, arguments))
        theirs = peer()
        agree = len(ours) == len(theirs) and (
            ks_2samp(ours, theirs).pvalue > 1e-4 if name.endswith("draws") else np.allclose(ours, theirs, rtol=1e-8, atol=0))
        calls = int(SECONDS / timeit.timeit(peer, number=1)) + 1
        # The sides take turns, so that a slow spell of the machine falls on both.
        turns = [(seconds([job], seed)[job], min(timeit.repeat(peer, number=calls, repeat=ITERATIONS)) / calls) for _ in range(2)]
        own, best = map(min, zip(*turns))
        cases = len(ours) // 3 if name == "mixture-update" else len(ours)
        yield job, *cells.race(own / cases, best / cases, RACES[job], agree)


def operations(jobs, seed):
    for job in jobs:
        unit, *sizes = OPERATIONS[job]
        times = seconds([f"{job}:{size}" for size in sizes], seed, LONG_WARM_UP if job.startswith("compare") else ITERATIONS)
        yield job, unit, *(cell for size in sizes for cell in (f"{size:,}", cells.duration(times[f"{job}:{size}"])))
