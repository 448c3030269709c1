"""python -m volatility PRICES ROWS MANIFEST OUT: writes predictions and MSEs, on two cores."""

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
from volatility import baselines, cnn, heads
from volatility.market import HAR, read

OUT = Path(sys.argv[4])
if json.loads(Path(sys.argv[3]).read_text())["study"]["window"] != cnn.LENGTH:
    sys.exit("This twin is of the default study for a wide and long panel.")
MARKET = read(Path(sys.argv[1]), Path(sys.argv[2]))
OUTCOMES = MARKET.rows.outcome.to_numpy(np.float32)
EARLY, HELD, TEST = (MARKET.positions(role) for role in ("train", "validation", "test"))
SIMPLE: dict[str, Callable[[], Floats]] = {
    "context": lambda: MARKET.context,
    "har": lambda: MARKET.context[:, HAR],
    "ewma": lambda: baselines.ewma(MARKET),
    "garch": lambda: baselines.garch(MARKET),
}
Tuned = dict[str, list[Floats]]


def keep(arm: str, head: str, predicted: Floats) -> dict[str, object]:
    """Writes one cell's part of predictions.csv, and returns its line of scores.csv."""
    rows = MARKET.rows.iloc[TEST]
    cell = {"arm": arm, "head": head, "seed": 1, "fold": 1}
    columns = {name: pa.repeat(value, len(rows)) for name, value in cell.items()}
    columns |= {"symbol": rows.symbol, "time": rows.time.to_numpy("datetime64[D]")}
    columns |= {"actual": rows.outcome, "predicted": predicted[TEST]}
    csv.write_csv(pa.table(columns), OUT / f"predictions-{arm}-{head}.csv")
    error = float(np.mean((predicted[TEST] - OUTCOMES[TEST]) ** 2, dtype=np.float64))
    return {"arm": arm, "head": head, "symbol": "", "metric": "mse", "value": error}


def tune(features: Floats) -> Tuned:
    size = int(TEST[0])
    return {head: heads.tune(head, features, OUTCOMES, EARLY, HELD, size) for head in heads.HEADS}


def simple(arm: str) -> Tuned:
    return tune(SIMPLE[arm]())


def network(trained: bool) -> cnn.Network:
    return cnn.fit(MARKET, trained)


def embed(fitted: cnn.Network, bars: Ints) -> Floats:
    return cnn.embed(MARKET, fitted, bars)


def main() -> None:
    OUT.mkdir()
    parts = np.array_split(MARKET.rows.bar.to_numpy(), 32)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        # The longest task first; embedding is cut small, so that both cores stay busy.
        trained = pool.apply_async(network, (True,))
        untrained = pool.apply(network, (False,))
        tuning = {arm: pool.apply_async(simple, (arm,)) for arm in SIMPLE}
        embedding = pool.starmap_async(embed, [(untrained, part) for part in parts], 1)
        learned = np.concatenate(pool.starmap(embed, [(trained.get(), part) for part in parts], 1))
        for arm, features in (("cnn", learned), ("cnn-untrained", np.concatenate(embedding.get()))):
            tuning[arm] = pool.apply_async(tune, (features,))
        cells = [("mean", "", np.full_like(OUTCOMES, OUTCOMES[: TEST[0]].mean()))]
        for head, base in tuning["context"].get().items():
            fused = heads.fuse(MARKET.context, learned, base, OUTCOMES, EARLY, HELD)
            cells.append(("fused", head, fused))
        cells += [(a, head, p[1]) for a, tuned in tuning.items() for head, p in tuned.get().items()]
        pd.DataFrame(pool.starmap(keep, cells, 1)).to_csv(OUT / "scores.csv", index=False)
    (OUT / "manifest.json").write_text(json.dumps({"folds": [{"testRows": len(TEST)}]}))


if __name__ == "__main__":
    main()
