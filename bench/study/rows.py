"""Windows, context features and volatility labels of one price file."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Doubles = NDArray[np.float64]

WINDOW = 32
HORIZON = 5
YEAR = 252


@dataclass(frozen=True)
class Rows:
    """One row per labelled window: windows are [row, channel, step]."""

    dates: NDArray[np.str_]
    windows: Floats
    context: Floats
    log_closes: Floats
    labels: Ints


def rms(values: pd.Series, bars: int) -> pd.Series:
    return (values**2).rolling(bars).mean().clip(lower=0) ** 0.5


class Measures:
    """What is known at each bar of one symbol."""

    def __init__(self, bars: pd.DataFrame) -> None:
        log = np.log(bars[["open", "high", "low", "close", "volume"]].replace(0, np.nan))
        self.log, self.change = log, log.close.diff()
        self.gap, self.spread = log.open - log.close.shift(), log.high - log.low
        upper = log.high - np.maximum(log.open, log.close)
        lower = np.minimum(log.open, log.close) - log.low
        self.candles = [self.gap, self.change, upper, lower, self.spread]
        self.unit = rms(self.change, HORIZON).rolling(YEAR).median().clip(lower=1e-8)
        self.usual_volume = log.volume.rolling(YEAR, min_periods=1).median()

    def context(self) -> Floats:
        """[bar, feature]"""
        change, gap, unit = self.change, self.gap, self.unit
        volume = self.log.volume.fillna(self.usual_volume)
        sizes = [rms(change, n) for n in (1, 5, 10, 21, 32, 63, 126, 252)]
        sizes += [self.spread.rolling(n).mean() for n in (1, 2, 5, 10, 21, 32, 63, 126, 252)]
        sizes += [rms(gap, n) for n in (1, 5, 21, 32)] + [gap.abs().rolling(32).max()]
        sizes += [rms(change.clip(upper=0), n) for n in (5, 21)]
        features = [np.log(size / unit + 0.05) for size in sizes] + [np.log(unit)]
        features += [np.arcsinh(self.log.close.diff(n) / unit / n**0.5) for n in (1, 5, 21, 32)]
        features += [volume.rolling(n).mean() - self.usual_volume for n in (1, 5, 21, 32)]
        features += [volume.rolling(32).max() - self.usual_volume]
        # The coming week, one to four quarters ago.
        lags = [63 * quarter - HORIZON for quarter in (1, 2, 3, 4)]
        for size in (sizes[1], gap.abs().rolling(HORIZON).max()):
            features.append(sum(np.log(size.shift(lag) / unit + 0.05) for lag in lags) / 4)
        surge = volume.rolling(HORIZON).max() - volume.rolling(21, min_periods=1).mean()
        features.append(sum(surge.shift(lag) for lag in lags) / 4)
        return np.asarray(np.nan_to_num(np.stack(features, axis=1)), np.float32)


def read(file: Path) -> Rows:
    bars = pd.read_csv(file)
    own = Measures(bars)
    log, change, unit, usual_volume = own.log, own.change, own.unit, own.usual_volume
    ends = np.arange(YEAR + HORIZON - 1, len(bars) - HORIZON)

    def cut(values: pd.Series) -> Doubles:
        return sliding_window_view(values.to_numpy(), WINDOW)[ends - WINDOW + 1]

    scale = unit.to_numpy()[ends, None]
    channels = [np.arcsinh(cut(each) / scale) for each in own.candles]
    channels.append(cut(log.volume) - usual_volume.to_numpy()[ends, None])
    return Rows(
        bars.date.to_numpy(dtype=str)[ends],
        np.nan_to_num(np.stack(channels, axis=1)).astype(np.float32),
        own.context()[ends],
        cut(log.close).astype(np.float32),
        (rms(change, HORIZON).shift(-HORIZON) > unit).to_numpy(dtype=np.int64)[ends],
    )


def hold_out(size: int, share: float) -> tuple[slice, slice]:
    """The early rows, purged, and the latest share."""
    cut = int(size * (1 - share))
    return slice(0, cut - HORIZON), slice(cut, size)
