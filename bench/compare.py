"""Times each Java workload against its Python twin, in interleaved rounds."""

import argparse
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from twins import TWINS
from twins.twin import Arrays, Twin

ROUND_SECONDS = 0.25
# Both sides repeat their work this often before timing. A training loss can only keep agreeing if
# the gradients and the optimiser agree too.
CHECKED_RUNS = 4
TOLERANCE = 1e-3


@dataclass(frozen=True)
class Timing:
    """Seconds per run. CPU time is the whole process's, with its collector and compiler."""

    wall: float
    cpu: float


class JavaSide:
    """A running glad.bench.Worker."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        answer: str = self.process.stdout.readline()
        if not answer:
            sys.exit(f"The Java side stopped at '{command}'.")
        return answer.strip()

    def inputs(self) -> Arrays:
        arrays: Arrays = {}
        with tempfile.TemporaryDirectory() as folder:
            for entry in self.ask(f"inputs {folder}").split():
                name, shape = entry.split(":")
                values = np.fromfile(Path(folder, name), dtype=">f4").astype(np.float32)
                arrays[name] = values.reshape([int(n) for n in shape.split(",")])
        return arrays

    def time(self, runs: int) -> Timing:
        wall, cpu = self.ask(f"time {runs}").split()
        return Timing(float(wall) / runs, float(cpu) / runs)


def time_twin(twin: Twin, runs: int) -> Timing:
    wall, cpu = time.perf_counter(), time.process_time()
    for _ in range(runs):
        twin()
    return Timing((time.perf_counter() - wall) / runs, (time.process_time() - cpu) / runs)


def check_same_work(name: str, java: JavaSide, twin: Twin) -> float:
    """Returns the largest difference between the results, relative to the largest result."""
    worst = 0.0
    for run in range(1, CHECKED_RUNS + 1):
        ours = np.array(java.ask("result").split(), dtype=np.float64)
        theirs = np.ravel(twin())
        if ours.shape != theirs.shape:
            sys.exit(f"{name}: Java gave {ours.size} values and Python {theirs.size}.")
        error = float(np.abs(ours - theirs).max() / np.abs(theirs).max())
        if not error <= TOLERANCE:
            sys.exit(f"{name}: the sides differ in run {run}: {ours} and {theirs}.")
        worst = max(worst, error)
    return worst


def compare(name: str, java: JavaSide, rounds: int, warm_up: float) -> str:
    twin = TWINS[name](java.inputs())
    error = check_same_work(name, java, twin)
    while warm_up > 0:
        warm_up -= java.time(1).wall
    java_runs = max(1, round(ROUND_SECONDS / java.time(1).wall))
    twin_runs = max(1, round(ROUND_SECONDS / time_twin(twin, 2).wall))
    pairs = [(java.time(java_runs), time_twin(twin, twin_runs)) for _ in range(rounds)]
    ratios = sorted(theirs.cpu / ours.cpu for ours, theirs in pairs)
    return (
        f"{name:<20}{java.ask('kernels'):<10}"
        f"{1e3 * statistics.median(ours.cpu for ours, _ in pairs):>10.2f}"
        f"{1e3 * statistics.median(theirs.cpu for _, theirs in pairs):>11.2f}"
        f"{statistics.median(ratios):>10.2f}x{f'{ratios[0]:.2f}-{ratios[-1]:.2f}':>13}"
        f"{statistics.median(theirs.wall / ours.wall for ours, theirs in pairs):>11.2f}x"
        f"{error:>12.0e}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TWINS))
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--warm-up", type=float, default=6, help="seconds for the JIT compiler")
    parser.add_argument("--java", required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in TWINS]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(TWINS)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    print(
        f"{'work':<20}{'kernels':<10}{'Java ms':>10}{'Python ms':>11}"
        f"{'CPU ratio':>11}{'range':>13}{'wall ratio':>12}{'difference':>12}"
    )
    for name in options.names or TWINS:
        command = [*shlex.split(options.java), "glad.bench.Worker", name]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            print(compare(name, JavaSide(process), options.rounds, options.warm_up), flush=True)


if __name__ == "__main__":
    main()
