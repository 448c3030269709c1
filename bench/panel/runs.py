"""What the comparisons share: price folders, run folders, and the usual other sides."""

import filecmp
import json
import statistics
import sys
from pathlib import Path

import pandas as pd

from processes import GLAD, Cost, measure

SHORT_ROUNDS = 7


def price_files(folder: Path) -> list[Path]:
    files = sorted([*folder.glob("*.csv"), *folder.glob("*.csv.gz")])
    if not files:
        sys.exit(f"{folder} holds no .csv or .csv.gz file.")
    return files


def symbol_of(file: Path) -> str:
    return file.name.removesuffix(".gz").removesuffix(".csv")


def test_rows(run: Path) -> int:
    folds = json.loads((run / "manifest.json").read_text())["folds"]
    return sum(fold["testRows"] for fold in folds)


def mean_scores(run: Path, metric: str) -> pd.Series:
    """Over all symbols, by arm and head."""
    scores = pd.read_csv(run / "scores.csv", keep_default_na=False, dtype=str)
    pooled = scores[(scores.symbol == "") & (scores.metric == metric)]
    return pooled.astype({"value": float}).groupby(["arm", "head"]).value.mean()


def gigabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e9


def tables(run: Path) -> list[Path]:
    return sorted(run.glob("*.csv*"))


def against_one_thread(two: Cost, one: Cost, ours: list[Path], theirs: list[Path]) -> None:
    """Each side's files must have the same bytes."""
    for first, second in zip(ours, theirs, strict=True):
        if not filecmp.cmp(first, second, shallow=False):
            sys.exit(f"One thread and two wrote different files: {first}, {second}")
    say(f"  one thread: {one}; two are {one.wall / two.wall:.2f}x by wall time, with equal bytes")


def against_reading(name: str, prices: Path, *arguments: object) -> None:
    """A command of a few seconds, so the sides take turns and their medians count."""
    sides = (("inspect", prices), arguments, (*arguments, "--threads", 1))
    rounds = [[measure(GLAD, *side).wall for side in sides] for _ in range(SHORT_ROUNDS)]
    reading, two, one = (statistics.median(side) for side in zip(*rounds, strict=True))
    say(f"{name}: {two:.1f} s; {two / reading:.2f}x the {reading:.1f} s of reading the files")
    say(f"  one thread: {one:.1f} s; two are {one / two:.2f}x by wall time")


def say(text: str) -> None:
    print(text, flush=True)
