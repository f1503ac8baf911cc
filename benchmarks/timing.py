"""Timing a job against the baseline. The two take turns, so that a busy moment slows both."""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROUNDS = 3
BASELINE = [sys.executable, Path(__file__).with_name("baseline.py"), "."]
# A child's peak memory starts at its parent's, so each job is started from a small process.
TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, done.returncode)
sys.stdout.write(done.stdout[:40].decode(errors="replace"))
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str = ""  # its start


def run(command, folder, worst_status=1):
    shutil.rmtree(folder / "class", ignore_errors=True)
    timer = [sys.executable, "-S", "-c", TIMER, *command]
    figures, _, output = subprocess.check_output(timer, cwd=folder, text=True).partition("\n")
    seconds, peak, status = figures.split()
    if int(status) > worst_status:
        raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    return Run(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10), output)


class Clock:
    def __init__(self, folder):
        self._folder = folder
        self.baselines = [run(BASELINE, folder).seconds for _ in range(2)][1:]

    def ratio_and_peak(self, job):
        """`job` gives a Run. A quick one is repeated in each round, since one short run is mostly noise."""
        job()
        ratios, peak = [], 0
        for _ in range(ROUNDS):
            runs = [job()]
            while sum(each.seconds for each in runs) < self.baselines[-1] / 2 and len(runs) < 9:
                runs.append(job())
            self.baselines.append(run(BASELINE, self._folder).seconds)
            ratios.append(median(each.seconds for each in runs) / median(self.baselines[-2:]))
            peak = max(peak, *(each.megabytes for each in runs))
        return median(ratios), peak
