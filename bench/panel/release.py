"""A study of classes against the same study under release 0.1.0."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd

from panel.runs import gigabytes, mean_scores, price_files, say, symbol_of, test_rows
from processes import GLAD, ROOT, measure

COMMIT = "042c441"
STUDY = {
    "data": "prices",
    "target": "volatility",
    "seeds": [1],
    "heads": ["logistic"],
    "arms": {
        "context": "context",
        "shapelets": "shapelets",
        "cnn": "contrastive",
        "fused": {"type": "fused", "of": ["context", "shapelets", "cnn"]},
    },
}
# The release neither screens bars nor leaves out stale rows, so the current build must not.
SAME_ROWS = {"data": {"path": "prices", "screen": False}, "universe": {"maxStale": 1}}
ROWS_TOLERANCE = 0.005
AUC_TOLERANCE = 0.015


def launcher() -> Path:
    """GLAD_RELEASE, or else the release as this repository's history has it."""
    if "GLAD_RELEASE" in os.environ:
        return Path(os.environ["GLAD_RELEASE"])
    checkout = ROOT / "bench/target/release"
    if not (checkout / "glad").exists():
        checkout.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
        subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)
    return checkout / "glad"


def unpack(source: Path, folder: Path) -> int:
    """Copies the files that the release can read, uncompressed, and counts them."""
    folder.mkdir(parents=True)
    for file in price_files(source):
        text = pd.read_csv(file, dtype=str, keep_default_na=False)
        closes = text[["Close", "Adj Close"]].apply(pd.to_numeric, errors="coerce").dropna()
        if len(closes) > 1 and (closes > 0).all(axis=None):
            text.to_csv(folder / f"{symbol_of(file)}.csv", index=False)
    return len(price_files(folder))


def compare(prices: Path, scratch: Path) -> None:
    symbols = unpack(prices, scratch / "prices")
    costs, rows, aucs, stores = [], [], [], []
    for name, glad, keys in (("0.1.0", launcher(), {}), ("current", GLAD, SAME_ROWS)):
        study, out = scratch / "study.json", scratch / name
        study.write_text(json.dumps(STUDY | keys))
        measure(glad, "--version")
        costs.append(measure(glad, "run", study, "--out", out, "--threads", 2, heap="8g"))
        rows.append(test_rows(out))
        aucs.append(mean_scores(out, "auc"))
        stores.append(gigabytes(out / "glad-store"))
        say(f"{name}: {symbols} symbols, {rows[-1]} test rows, {costs[-1]}")
        say(f"  run folder {gigabytes(out):.2f} GB, of which the store {stores[-1]:.3f} GB")
        shutil.rmtree(out)
    gap = float((aucs[0] - aucs[1]).abs().max(skipna=False))
    if abs(rows[1] / rows[0] - 1) > ROWS_TOLERANCE or not gap <= AUC_TOLERANCE:
        sys.exit(f"The sides differ: {rows} test rows, and AUCs\n{pd.concat(aucs, axis=1)}")
    say(
        f"release: {costs[0].cpu / costs[1].cpu:.2f}x by CPU time,"
        f" {costs[0].wall / costs[1].wall:.2f}x by wall time;"
        f" the store is {stores[1] / stores[0]:.0%} of its size; AUC gap {gap:.3f}"
    )
