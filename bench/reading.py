"""Times reading and cleaning a folder of Yahoo files against pandas."""

import argparse
import math
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

PRICES = ["Open", "High", "Low", "Close"]
READINGS = 3
# GLAD looks closer at any bar this far from the close before; the twin only marks the symbol.
SUSPICIOUS = 1.34


class Sums(NamedTuple):
    """Of one symbol. It is odd if GLAD acted on a move in it, or the twin marked one."""

    bars: int
    prices: float
    odd: bool


NOTHING = Sums(0, 0, False)


def write_folder(folder: Path, symbols: int = 500, bars: int = 5000) -> None:
    """Random walks with dividends, halts and null rows."""
    random = np.random.default_rng(1)
    dates = pd.bdate_range("2000-01-03", periods=bars, name="Date")
    for symbol in range(symbols):
        idle = random.random(bars) < 0.02
        close = 50 * np.exp(np.cumsum(np.where(idle, 0, random.normal(0, 0.015, bars))))
        spread = np.where(idle, 0, 0.01) * random.random((3, bars))
        opening = close * (1 + spread[0] - spread[1])
        frame = pd.DataFrame(
            {
                "Open": opening,
                "High": np.maximum(opening, close) * (1 + spread[1]),
                "Low": np.minimum(opening, close) * (1 - spread[2]),
                "Close": close,
                "Adj Close": close * 0.995 ** (np.arange(bars)[::-1] // 63),
                "Volume": pd.array(np.where(idle, 0, random.integers(10**4, 10**7, bars)), "Int64"),
            },
            index=dates,
        )
        frame[random.random(bars) < 0.001] = None
        frame.to_csv(folder / f"S{symbol}.csv", float_format="%.6f", na_rep="null")


def parse(file: Path) -> pd.DataFrame:
    return pd.read_csv(file, parse_dates=["Date"], date_format="%Y-%m-%d")


def clean(frame: pd.DataFrame) -> Sums:
    """Drops nulls and halts, adjusts, repairs, and marks suspicious moves."""
    if not frame.Date.is_monotonic_increasing or not frame.Date.is_unique:
        frame = frame.sort_values("Date").drop_duplicates("Date")
    rows = frame[[*PRICES, "Adj Close", "Volume"]].to_numpy(float).T
    rows = rows[:, rows[3] > 0]
    raw, volume = rows[:4], rows[5]
    traded = volume > 0
    before = np.roll(rows, 1, axis=1)
    before[:, :1] = np.nan
    flat = (raw == raw[3]).all(axis=0)
    idle = ~traded & (np.cumsum(traded) > 0)
    varied = np.cumsum(traded & (before[5] > 0) & (volume != before[5])) > 0
    same = idle | np.where(traded, varied & (volume == before[5]), ~flat)
    halted = (idle & flat & (raw[3] == before[3])) | (same & (raw == before[:4]).all(axis=0))
    bars = (raw * (rows[4] / raw[3]))[:, ~halted]
    bars[~(bars > 0)] = np.nan
    high, low = np.fmax.reduce(bars), np.fmin.reduce(bars)
    previous = np.concatenate([bars[3, :1], bars[3, :-1]])
    opening = np.where(bars[0] > 0, bars[0], bars[3])
    calm = np.maximum(high, previous) < SUSPICIOUS * np.minimum(low, previous)
    return Sums(len(high), float((opening + high + low + bars[3]).sum()), not calm.all())


def with_pandas(folder: Path) -> tuple[float, float, dict[str, Sums]]:
    """The CPU seconds of parsing alone and with cleaning, and each symbol's sums."""
    start, parsing, sums = time.process_time(), 0.0, {}
    for file in sorted(folder.glob("*.csv*")):
        opened = time.process_time()
        frame = parse(file)
        parsing += time.process_time() - opened
        with np.errstate(all="ignore"):
            sums[file.name.split(".csv")[0]] = clean(frame)
    return parsing, time.process_time() - start, sums


def with_glad(java: str, folder: Path, cores: int) -> tuple[list[list[float]], dict[str, Sums]]:
    """The CPU and wall seconds of each reading in one new process, and each symbol's sums."""
    command = [*shlex.split(java), f"-XX:ActiveProcessorCount={cores}", "glad.bench.Reading"]
    done = subprocess.run([*command, str(folder), str(READINGS)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    seconds: list[list[float]] = []
    sums: dict[str, Sums] = {}
    for line in done.stdout.splitlines():
        kind, first, second, *symbol = line.split(" ", 3)
        if kind == "seconds":
            seconds.append([float(first), float(second)])
        else:
            bars, prices, odd = sums.get(symbol[0], NOTHING)
            sums[symbol[0]] = Sums(bars + int(first), prices + float(second), odd or kind == "odd")
    return seconds, sums


def check_same_work(ours: dict[str, Sums], theirs: dict[str, Sums]) -> int:
    """Returns how many symbols have the same bars; the twin must have marked all the others."""
    for symbol, twin in theirs.items():
        own = ours.get(symbol, NOTHING)
        same = own.bars == twin.bars and math.isclose(own.prices, twin.prices, rel_tol=1e-6)
        if not (twin.odd if own.odd else same):
            sys.exit(f"The sides differ on {symbol}: {own} and {twin}.")
    return sum(not own.odd for own in ours.values())


def compare(java: str, folder: Path, rounds: int) -> None:
    cores = os.cpu_count() or 1
    ratios = []
    print("CPU s: read_csv  with cleaning  GLAD, first  GLAD, warm   symbols compared")
    for _ in range(rounds):
        parsing, cleaning, theirs = with_pandas(folder)
        seconds, ours = with_glad(java, folder, 1)
        compared = check_same_work(ours, theirs)
        first, (warm, warm_wall) = seconds[0][0], seconds[-1]
        seconds, parallel = with_glad(java, folder, cores)
        if parallel != ours:
            sys.exit("The bars depend on the number of cores.")
        times = f"{parsing:15.2f}{cleaning:15.2f}{first:13.2f}{warm:12.2f}"
        print(f"{times}{compared:10} of {len(ours)}", flush=True)
        ratios.append([cleaning / first, cleaning / warm, warm_wall / seconds[-1][1]])
    first, warm, speed_up = (statistics.median(column) for column in zip(*ratios, strict=True))
    print(f"pandas over GLAD: {first:.2f}x in a new process, {warm:.2f}x warm")
    print(f"{cores} cores over one, warm: {speed_up:.2f}x")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run read", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="an absolute path; made up by default")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--java", required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        if options.folder is None:
            write_folder(Path(name))
        compare(options.java, options.folder or Path(name), options.rounds)


if __name__ == "__main__":
    main()
