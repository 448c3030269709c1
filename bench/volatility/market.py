"""A panel's bars and features, for the rows that `glad rows` lists."""

import multiprocessing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.signal import lfilter

from panel.runs import price_files, symbol_of
from study.rows import HORIZON, YEAR, Floats, Ints, Measures, rms
from volatility.weekdays import Weekdays, channels

# The columns of the context that HAR reads, and those that are averaged over a date's symbols.
HAR = [0, 1, 3, 5, 8, 10, 12, 24]
PEERS = [1, 3, 8, 10, 12, 26]
ROLES = ["train", "refit", "validation", "test"]


@dataclass(frozen=True)
class Market:
    """Bars lie symbol after symbol. Rows are the listed ones, in their order."""

    returns: Floats
    units: Floats
    bar_outcomes: Floats  # [bar, outcome]
    bar_dates: Ints
    bar_context: Floats  # [bar, feature]
    weekdays: Weekdays
    rows: pd.DataFrame  # role, symbol, time, outcome and bar

    def positions(self, *roles: str) -> Ints:
        return np.flatnonzero(self.rows.role.isin(roles))

    def decayed_squares(self, decay: float, rows: Ints) -> Floats:
        """Each row's exponentially weighted sum of squared returns, in its units."""
        bars = self.rows.bar.to_numpy()[rows]
        sums = lfilter([1], [1, -decay], self.returns.astype(np.float64) ** 2)
        return np.asarray(sums[bars] / self.units[bars] ** 2, np.float32)


def read_bars(file: Path) -> pd.DataFrame:
    """Adjusted and mended, without nulls and halts."""
    bars = pd.read_csv(file, parse_dates=["Date"], date_format="%Y-%m-%d").rename(columns=str.lower)
    bars = bars[bars.close > 0]
    halted = (bars.volume == 0) & (bars.close == bars.close.shift()) & (bars.high == bars.low)
    bars = bars[~halted]
    prices = bars[["open", "high", "low", "close"]].to_numpy()
    prices = np.where(prices > 0, prices, prices[:, 3:])
    prices[:, 1], prices[:, 2] = prices.max(axis=1), prices.min(axis=1)
    if (bars["adj close"] > 0).all():
        prices *= (bars["adj close"] / bars.close).to_numpy()[:, None]
    columns = dict(zip(["open", "high", "low", "close"], prices.T, strict=True))
    return pd.DataFrame(columns | {"volume": bars.volume.to_numpy(), "date": bars.date.to_numpy()})


def outcomes(own: Measures) -> Floats:
    """[bar, outcome]: the study's own, then the others that global-local learns."""
    sizes = [(rms(own.change, n), n) for n in (HORIZON, 1, 21)]
    sizes += [(own.spread.rolling(n).mean(), n) for n in (HORIZON, 1)]
    sizes.append((own.gap.abs().rolling(HORIZON).max(), HORIZON))
    columns = [np.log(size.shift(-n) / own.unit + 0.05) for size, n in sizes]
    volume = own.log.volume.rolling(HORIZON, 1).mean().shift(-HORIZON) - own.usual_volume
    values = np.stack([*columns, volume.clip(-4, 4)], axis=1).astype(np.float32)
    # A stale bar is not learned from.
    values[(own.change == 0) | ~(own.unit > 1e-6)] = np.nan
    return np.asarray(values, np.float32)


def read_symbol(file: Path) -> tuple[Ints, Floats, Floats, Floats, Floats]:
    """Each bar's date; its return and unit; its outcomes; its channels; and its context."""
    bars = read_bars(file)
    own = Measures(bars)
    known = np.nan_to_num(np.stack([own.change, own.unit], axis=1)).astype(np.float32)
    dates = bars.date.to_numpy("datetime64[D]").astype(np.int64)
    return dates, known, outcomes(own), channels(own), own.context()


def read(folder: Path, listed: Path) -> Market:
    files = price_files(folder)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        reading = pool.map_async(read_symbol, files, chunksize=8)
        names = {"symbol": "category", "role": "category"}
        rows = pd.read_csv(listed, dtype=names, parse_dates=["time"], keep_default_na=False)
        symbols = reading.get()
    dates, known, later, sizes, context = map(np.concatenate, zip(*symbols, strict=True))
    owners = np.repeat(np.arange(len(files)), [len(each[0]) for each in symbols])
    numbers = {symbol_of(file): number for number, file in enumerate(files)}
    days = rows.time.to_numpy("datetime64[D]").astype(np.int64)
    keys, wanted = owners << 20 | dates, rows.symbol.map(numbers).to_numpy(np.int64) << 20 | days
    bars = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    found = (keys[bars] == wanted) & (bars > YEAR + HORIZON) & (known[bars, 1] > 0)
    rows, bars = rows.assign(bar=bars)[found].reset_index(), bars[found]

    counted = np.flatnonzero(~np.isnan(later[:, 0]))
    peers = pd.DataFrame(context[np.ix_(counted, PEERS)]).groupby(dates[counted]).mean()
    context = np.c_[context, np.nan_to_num(peers.reindex(dates).to_numpy(np.float32))]
    # A bar is part of the market sooner than it can be learned from.
    trading = np.flatnonzero((known[:, 0] != 0) & ~np.isnan(sizes[:, 0]))
    history = Weekdays.of(sizes, dates, owners, trading)
    return Market(known[:, 0].copy(), known[:, 1], later, dates, context, history, rows)
