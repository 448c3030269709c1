"""The default ranking, and a deployed model, against the previous release."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from panel.runs import against_one_thread, against_reading, gigabytes, mean_scores, say, tables
from processes import GLAD, ROOT, Cost, measure

COMMIT = "1377262"
RANK_IC_TOLERANCE = 0.003
MODEL_STUDY = {
    "target": "realised-volatility",
    "window": 256,
    "heads": ["ridge"],
    "arms": {"context": "context", "net": "us-stocks"},
}


def launcher() -> Path:
    """GLAD_RELEASE, or else the release as this repository's history has it."""
    if "GLAD_RELEASE" in os.environ:
        return Path(os.environ["GLAD_RELEASE"])
    checkout = ROOT / "bench/target" / COMMIT
    if not (checkout / "glad").exists():
        checkout.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
        subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)
        measure(checkout / "glad", "--version")
    return checkout / "glad"


def report(name: str, then: Cost, now: Cost) -> None:
    say(f"{name}: {now} against {then}; {then.wall / now.wall:.2f}x by wall time")


def compare_rankings(prices: Path, scratch: Path) -> None:
    outs = (scratch / "then", scratch / "now")
    then, now = (
        measure(glad, "compare", prices, "--target", "rank", "--out", out, heap="8g")
        for glad, out in zip((launcher(), GLAD), outs, strict=True)
    )
    scores = pd.concat([mean_scores(out, "rank_ic") for out in outs], axis=1)
    gap = float((scores.iloc[:, 0] - scores.iloc[:, 1]).abs().max(skipna=False))
    if not gap <= RANK_IC_TOLERANCE:
        sys.exit(f"The sides' RankICs differ:\n{scores}")
    report("rank", then, now)
    say(f"  RankIC gap {gap:.4f}; {gigabytes(outs[1]):.2f} GB against {gigabytes(outs[0]):.2f}")
    alone = scratch / "one"
    options = ("--target", "rank", "--out", alone, "--threads", 1)
    one = measure(GLAD, "compare", prices, *options, heap="8g")
    against_one_thread(now, one, tables(outs[1]), tables(alone))


def compare_models(prices: Path, scratch: Path) -> None:
    """The release fits the model, and both sides use it."""
    scratch.mkdir()
    study, model = scratch / "study.json", scratch / "model.glad"
    study.write_text(json.dumps({"data": str(prices)} | MODEL_STUDY))
    measure(launcher(), "fit", study, "--arm", "context+net", "--out", model, heap="8g")
    for command in ("predict", "embed"):
        outs = (scratch / "then.csv", scratch / "now.csv")
        then, now = (
            measure(glad, command, model, prices, heap="8g", output=out)
            for glad, out in zip((launcher(), GLAD), outs, strict=True)
        )
        first, second = (pd.read_csv(out, nrows=100_000).select_dtypes("number") for out in outs)
        if not np.allclose(first, second, rtol=1e-4, atol=1e-5, equal_nan=True):
            sys.exit(f"The sides' {command} differ.")
        report(command, then, now)
        one = measure(GLAD, command, model, prices, "--threads", 1, heap="8g", output=outs[0])
        against_one_thread(now, one, [outs[1]], [outs[0]])
    against_reading("predict --latest", prices, "predict", model, prices, "--latest")
