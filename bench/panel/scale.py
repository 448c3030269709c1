"""The default study of realised volatility on a whole market, and on a tenth of it."""

import os
import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from panel.default_study import run
from panel.runs import gigabytes, price_files, say, test_rows

SYMBOLS = 6700
BARS = 20_000_000
PRICES = ["Open", "High", "Low", "Close", "Adj Close"]
DAILY_NOISE = 0.003


def write_market(source: Path, folder: Path) -> int:
    """Noisy copies of the files' latest bars, at least `BARS` in all, which it counts."""
    frames = [pd.read_csv(file) for file in price_files(source)]
    sizes = np.resize([len(frame) for frame in frames], SYMBOLS)
    if sizes.sum() < BARS:
        sys.exit(f"{source} needs {BARS // SYMBOLS} bars a file on average.")
    share = BARS / sizes.sum()
    random = np.random.default_rng(1)
    folder.mkdir(parents=True)
    for symbol, size in enumerate(np.ceil(sizes * share).astype(int)):
        frame = frames[symbol % len(frames)].tail(size)
        # Stale bars stay stale.
        moved = frame.Close.diff().to_numpy() != 0
        drift = np.exp(np.cumsum(moved * random.normal(0, DAILY_NOISE, len(frame))))
        prices = {name: (frame[name].to_numpy() * drift).round(6) for name in PRICES}
        table = pa.table({"Date": frame.Date} | prices | {"Volume": frame.Volume})
        csv.write_csv(table, folder / f"S{symbol}.csv", csv.WriteOptions(quoting_style="none"))
    return int(np.ceil(sizes * share).sum())


def compare(prices: Path, scratch: Path) -> None:
    whole, tenth = scratch / "whole", scratch / "tenth"
    say(f"a market of {SYMBOLS} symbols and {write_market(prices, whole)} bars")
    tenth.mkdir()
    for symbol in range(SYMBOLS // 10):
        os.link(whole / f"S{symbol}.csv", tenth / f"S{symbol}.csv")
    costs, rows = [], []
    for market in (tenth, whole):
        out = scratch / "run"
        costs.append(run(market, out, 2, heap="16g"))
        rows.append(test_rows(out))
        say(f"{market.name}: {rows[-1]} test rows, {costs[-1]}, run folder {gigabytes(out):.1f} GB")
        shutil.rmtree(out)
    say(
        f"scale: {rows[1] / rows[0]:.1f}x the test rows took {costs[1].wall / costs[0].wall:.1f}x"
        f" the wall time and {costs[1].cpu / costs[0].cpu:.1f}x the CPU time"
    )
