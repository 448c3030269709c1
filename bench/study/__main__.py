"""python -m study PRICES MANIFEST OUT: writes predictions for the manifest's folds and seeds."""

import json
import multiprocessing
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from study import cnn, heads, shapelets
from study.rows import HORIZON, hold_out, read

ROWS = read(Path(sys.argv[1]))
MANIFEST = json.loads(Path(sys.argv[2]).read_text())


# Per process, the arms that no seed changes, by the fold's first test row.
FIXED: dict[int, dict[str, heads.Branch]] = {}


def inner_folds(early: int, size: int) -> list[heads.Stage]:
    """Each third of the early rows, held out from all `size` training rows and purged."""
    rows = np.arange(size)
    cuts = [(third * early // 3, (third + 1) * early // 3) for third in range(3)]
    return [(rows[(rows < a - HORIZON) | (rows >= b + HORIZON)], slice(a, b)) for a, b in cuts]


def run_cells(fold: dict[str, str], seed: int) -> pd.DataFrame:
    start = int(np.searchsorted(ROWS.dates, fold["testFrom"]))
    end = int(np.searchsorted(ROWS.dates, fold["testTo"], side="right"))
    fit, validation = hold_out(start - HORIZON, 0.25)
    stages: list[heads.Stage] = [(fit, validation), (slice(0, start - HORIZON), slice(start, end))]
    labels = ROWS.labels
    if start not in FIXED:
        inner = [stages[0], *inner_folds(fit.stop, start - HORIZON), stages[1]]
        FIXED[start] = {
            "context": heads.Branch(ROWS.context, labels, inner),
            "raw": heads.Branch(ROWS.windows.reshape(len(labels), -1), labels, inner),
        }
    features = {"shapelets": shapelets.embed(ROWS.windows[:end], labels, fit, seed)}
    for arm in ("cnn", "cnn-triplet", "cnn-untrained"):
        features[arm] = cnn.embed(ROWS, end, fit, seed, arm)
    branches = FIXED[start] | {arm: heads.Branch(x, labels, stages) for arm, x in features.items()}
    arms = {arm: [branch] for arm, branch in branches.items()}
    arms["fused"] = [branches[arm] for arm in ("context", "shapelets", "cnn")]
    frames = []
    for arm, parts in arms.items():
        for head in heads.PENALTIES:
            cell = {"arm": arm, "head": head, "seed": seed, "fold": fold["fold"]}
            rows = {"time": ROWS.dates[start:end], "actual": labels[start:end]}
            score = heads.tune(parts, head)
            frames.append(pd.DataFrame(cell | rows | {"score": score}))
    return pd.concat(frames)


if __name__ == "__main__":
    tasks = [(f, seed) for f in MANIFEST["folds"][::-1] for seed in MANIFEST["study"]["seeds"]]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        folds = pool.starmap(run_cells, tasks, chunksize=1)
    pd.concat(folds).to_csv(sys.argv[3], index=False)
