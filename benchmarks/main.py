"""Times Priorkit, alone and beside its peers. The status is 1 if a peer's answer differs."""
import argparse
import os
import platform
import subprocess
from pathlib import Path

import numpy
import polars
import scipy

import jmh
import processes

# A section is its title, its jobs, its columns, and a function from jobs and a seed to rows.
RACE = ["Job", "Priorkit", "Peer", "Ratio", "Target", "Met", "Answers"]
SECTIONS = {
    "races": ("Commands against peers", processes.RACES, [*RACE, "Peak memory"], processes.races),
    "library": ("The library against peers", jmh.RACES, RACE, jmh.races),
    "operations": ("Other operations", jmh.OPERATIONS, ["Job", "Size is", "Small", "Time", "Large", "Time"], jmh.operations),
    "commands": ("Other commands", processes.COMMANDS, ["Job", "Time", "Peak memory"], processes.commands),
    "growth": ("Growth at ten times the size", processes.GROWTH, ["Job", "Size", "Time", "Time at 10×", "Memory", "Memory at 10×"], processes.growth),
}


def hardware():
    info = dict(line.split(":", 1) for line in Path("/proc/cpuinfo").read_text().replace("\t", "").splitlines() if ":" in line)
    java = subprocess.run(["java", "--version"], capture_output=True, text=True, check=True).stdout.splitlines()[0]
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (f"{info.get('model name', platform.machine()).strip()}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GiB; "
            f"load {os.getloadavg()[0]:.1f} at the start.\n{java}; Python {platform.python_version()}, "
            f"numpy {numpy.__version__}, scipy {scipy.__version__}, polars {polars.__version__}.")


def main():
    listing = "\n".join(f"{name}: {' '.join(section[1])}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser("benchmarks/run", description=__doc__, epilog=listing, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("jobs", nargs="*", help="sections, or jobs with or without their arguments (default: all)")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    def matching(word):
        return {(name, job) for name, section in SECTIONS.items() for job in section[1] if word in (name, job, job.split(":")[0])}

    words = options.jobs or SECTIONS
    for word in words:
        if not matching(word):
            parser.error(f"there is no job {word}; --help lists them")
    chosen = set().union(*map(matching, words))
    print(f"{hardware()} Seed {options.seed}.")
    differ = False
    for name, (title, jobs, columns, measure) in SECTIONS.items():
        if jobs := [job for job in jobs if (name, job) in chosen]:
            print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)
            for job, *cells in measure(jobs, options.seed):
                differ |= "DIFFER" in cells
                print(f"| `{job}` | {' | '.join(cells)} |", flush=True)
    return int(differ)


if __name__ == "__main__":
    raise SystemExit(main())
