"""Times whole processes: the README's study against its Python twin, threads, and start-up."""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

import pandas as pd
from sklearn.metrics import roc_auc_score

from processes import GLAD, ROOT, measure

# The two sides draw different random numbers, so their scores agree only as two seeds would.
AUC_TOLERANCE = 0.03


def seconds(*command: object) -> float:
    return measure(*command).wall


def mean_auc(predictions: pd.DataFrame) -> pd.Series:
    cells = predictions.groupby(["arm", "head", "seed", "fold"])[["actual", "score"]]
    auc = cells.apply(lambda cell: roc_auc_score(cell.actual, cell.score))
    return auc.groupby(["arm", "head"]).mean()


def check_same_work(java: Path, python: Path) -> float:
    """Returns the largest gap between the sides' mean AUCs."""
    key = ["arm", "head", "seed", "fold", "time", "actual"]
    ours, theirs = pd.read_csv(java).query("arm != 'base-rate'"), pd.read_csv(python)
    if not len(ours) == len(theirs) == len(ours.merge(theirs, on=key)):
        sys.exit("The sides scored different rows or labels.")
    gaps = (mean_auc(ours) - mean_auc(theirs)).abs()
    if gaps.max() > AUC_TOLERANCE:
        sys.exit(f"The sides' AUCs differ:\n{gaps}")
    return float(gaps.max())


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run study", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    seconds(GLAD, "--version")
    start_up = statistics.median(seconds(GLAD, "--help") for _ in range(9))
    print(f"glad --help: {start_up:.2f} s")
    print("GLAD s  Python s   ratio  one thread s  two over one  AUC gap")
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as name:
            out, study = Path(name), ROOT / "examples/sp500.json"
            two = seconds(GLAD, "run", study, "--out", out / "2", "--threads", 2)
            prices, manifest = ROOT / "examples/data/sp500-2000.csv", out / "2/manifest.json"
            python = seconds(sys.executable, "-m", "study", prices, manifest, out / "python.csv")
            one = seconds(GLAD, "run", study, "--out", out / "1", "--threads", 1)
            gap = check_same_work(out / "2/predictions.csv", out / "python.csv")
            against_python = f"{two:6.1f}{python:10.1f}{python / two:7.2f}x"
            print(f"{against_python}{one:14.1f}{one / two:13.2f}x{gap:9.3f}", flush=True)


if __name__ == "__main__":
    main()
