"""The default study of realised volatility, against its Python twin and against one thread."""

import json
import shutil
import subprocess
import sys
from functools import cached_property
from pathlib import Path

import pandas as pd

from panel.runs import (
    against_one_thread,
    against_reading,
    gigabytes,
    mean_scores,
    say,
    tables,
    test_rows,
)
from processes import GLAD, Cost, measure

TARGET = "realised-volatility"
# The twin cleans prices by simpler rules and draws other random numbers.
MSE_TOLERANCE = 0.03
ROWS_TOLERANCE = 0.001


def run(prices: Path, out: Path, threads: int, heap: str = "8g") -> Cost:
    options = ("--target", TARGET, "--out", out, "--threads", threads)
    return measure(GLAD, "compare", prices, *options, heap=heap)


class DefaultStudy:
    """The comparisons share GLAD's run on two threads."""

    def __init__(self, prices: Path, scratch: Path) -> None:
        self.prices, self.scratch, self.out = prices, scratch, scratch / "two"

    @cached_property
    def cost(self) -> Cost:
        cost = run(self.prices, self.out, 2)
        say(f"GLAD: {test_rows(self.out)} test rows, {cost}")
        store = gigabytes(self.out / "glad-store")
        say(f"  run folder {gigabytes(self.out):.2f} GB, of which the store {store:.3f} GB")
        return cost

    def against_reading(self) -> None:
        options = ("--target", TARGET, "--out", self.out)
        name = f"rerun of {self.cost.wall:.0f} s"
        against_reading(name, self.prices, "compare", self.prices, *options)

    def against_one_thread(self) -> None:
        two, out = self.cost, self.scratch / "one"
        against_one_thread(two, run(self.prices, out, 1), tables(self.out), tables(out))
        shutil.rmtree(out)

    def against_python(self) -> None:
        ours, study, rows = self.cost, self.scratch / "study.json", self.scratch / "rows.csv"
        study.write_text(json.dumps({"data": str(self.prices), "target": TARGET}))
        with rows.open("w") as file:
            subprocess.run([GLAD, "rows", study], stdout=file, check=True)
        out = self.scratch / "python"
        manifest = self.out / "manifest.json"
        theirs = measure(sys.executable, "-m", "volatility", self.prices, rows, manifest, out)
        say(f"Python: {test_rows(out)} test rows, {theirs}")
        both = pd.concat([mean_scores(self.out, "mse"), mean_scores(out, "mse")], axis=1)
        gap = float((both.iloc[:, 1] / both.iloc[:, 0] - 1).abs().max(skipna=False))
        missing = 1 - test_rows(out) / test_rows(self.out)
        if missing > ROWS_TOLERANCE or not gap <= MSE_TOLERANCE:
            sys.exit(f"The sides differ: {missing:.2%} of the rows are missing, and MSEs\n{both}")
        shutil.rmtree(out)
        say(
            f"python: {theirs.wall / ours.wall:.2f}x by wall time,"
            f" {theirs.cpu / ours.cpu:.2f}x by CPU time; MSE gap {gap:.1%}"
        )
