"""python -m volatility PRICES ROWS MANIFEST OUT: writes predictions and MSEs, on two cores."""

import gzip
import json
import multiprocessing
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from study.rows import Floats, Ints
from volatility import baselines, heads, networks
from volatility.market import HAR, read
from volatility.networks import GlobalLocal, Predictive

OUT = Path(sys.argv[4])
if "global-local" not in json.loads(Path(sys.argv[3]).read_text())["study"]["arms"]:
    sys.exit("This twin is of the default study for a wide and long panel.")
MARKET = read(Path(sys.argv[1]), Path(sys.argv[2]))
LESSON = networks.Lesson(MARKET)
BARS = MARKET.rows.bar.to_numpy()
OUTCOMES = MARKET.rows.outcome.to_numpy(np.float32)
EARLY, HELD, TEST = (MARKET.positions(role) for role in ("train", "validation", "test"))
SIMPLE: dict[str, Callable[[], Floats]] = {
    "lags": lambda: MARKET.weekdays.lags(BARS),
    "context": lambda: MARKET.bar_context[BARS],
    "har": lambda: MARKET.bar_context[np.ix_(BARS, HAR)],
    "ewma": lambda: baselines.ewma(MARKET),
    "garch": lambda: baselines.garch(MARKET),
}


def tune(features: Floats) -> Floats:
    return heads.tune(features, OUTCOMES, EARLY, HELD, int(TEST[0]))[TEST]


def simple(arm: str) -> Floats:
    return tune(SIMPLE[arm]())


def member(seed: int, trained: bool = True) -> GlobalLocal:
    return networks.fit_global_local(LESSON, seed, trained)


def predictive(trained: bool) -> Predictive:
    return networks.fit_predictive(LESSON, trained)


def embed(model: Predictive | list[GlobalLocal], bars: Ints) -> Floats:
    return networks.embed(LESSON, model, bars)


def packed(rows: Ints, predicted: dict[str, Floats]) -> bytes:
    """Some lines of the wide table, as one member of a gzip file."""
    own = MARKET.rows.iloc[rows]
    facts = {
        "symbol": own.symbol,
        "time": own.time.to_numpy("datetime64[D]"),
        "actual": own.outcome,
    }
    text = pa.BufferOutputStream()
    header = bool(rows[0] == TEST[0])
    csv.write_csv(pa.table(facts | predicted), text, csv.WriteOptions(include_header=header))
    return gzip.compress(text.getvalue(), 1)


def main() -> None:
    OUT.mkdir()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        # The longest tasks first; embedding is cut small, so that both cores stay busy.
        members = pool.map_async(member, (1, 2, 3), 1)
        contrast = pool.apply_async(predictive, (True,))
        tuning = {arm: pool.apply_async(simple, (arm,)) for arm in SIMPLE}
        models: dict[str, Predictive | list[GlobalLocal]] = {
            "global-local": members.get(),
            "global-local-untrained": [pool.apply(member, (1, False))],
            "predictive": contrast.get(),
            "predictive-untrained": pool.apply(predictive, (False,)),
        }
        predicted = {"mean": np.full(len(TEST), OUTCOMES[: TEST[0]].mean(), np.float32)}
        for arm, model in models.items():
            parts = pool.starmap(embed, [(model, part) for part in np.array_split(BARS, 16)], 1)
            predicted[arm] = tune(np.concatenate(parts))
        predicted |= {arm: tuned.get() for arm, tuned in tuning.items()}
        pieces = [
            (TEST[at], {arm: values[at] for arm, values in predicted.items()})
            for at in np.array_split(np.arange(len(TEST)), 16)
        ]
        (OUT / "predictions_wide.csv.gz").write_bytes(b"".join(pool.starmap(packed, pieces, 1)))
    scores = [
        {"arm": arm, "head": "" if arm == "mean" else "ridge", "symbol": "", "metric": "mse"}
        | {"value": float(np.mean((values - OUTCOMES[TEST]) ** 2, dtype=np.float64))}
        for arm, values in predicted.items()
    ]
    pd.DataFrame(scores).to_csv(OUT / "scores.csv", index=False)
    (OUT / "manifest.json").write_text(json.dumps({"folds": [{"testRows": len(TEST)}]}))


if __name__ == "__main__":
    main()
