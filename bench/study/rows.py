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


def read(file: Path) -> Rows:
    bars = pd.read_csv(file)
    log = np.log(bars[["open", "high", "low", "close", "volume"]].replace(0, np.nan))
    change, gap, spread = log.close.diff(), log.open - log.close.shift(), log.high - log.low
    upper = log.high - log[["open", "close"]].max(axis=1)
    lower = log[["open", "close"]].min(axis=1) - log.low
    unit = rms(change, HORIZON).rolling(YEAR).median()
    usual_volume = log.volume.rolling(YEAR, min_periods=1).median()

    sizes = [rms(change, n) for n in (1, 5, 10, 21, 32, 63, 126, 252)]
    sizes += [spread.rolling(n).mean() for n in (1, 2, 5, 10, 21, 32, 63, 126, 252)]
    sizes += [rms(gap, n) for n in (1, 5, 21, 32)] + [gap.abs().rolling(32).max()]
    sizes += [rms(change.clip(upper=0), n) for n in (5, 21)] + [unit]
    context = [np.log(size / unit + 0.05) for size in sizes] + [np.log(unit)]
    context += [np.arcsinh(log.close.diff(n) / unit / n**0.5) for n in (1, 5, 21, 32)]
    context += [log.volume.rolling(n).mean() - usual_volume for n in (1, 5, 21, 32)]
    context += [log.volume.rolling(32).max() - usual_volume]

    ends = np.arange(YEAR + HORIZON - 1, len(bars) - HORIZON)

    def cut(values: pd.Series) -> Doubles:
        return sliding_window_view(values.to_numpy(), WINDOW)[ends - WINDOW + 1]

    scale = unit.to_numpy()[ends, None]
    channels = [np.arcsinh(cut(each) / scale) for each in (gap, change, upper, lower, spread)]
    channels.append(cut(log.volume) - usual_volume.to_numpy()[ends, None])
    return Rows(
        bars.date.to_numpy(dtype=str)[ends],
        np.nan_to_num(np.stack(channels, axis=1)).astype(np.float32),
        np.nan_to_num(np.stack(context, axis=1)[ends]).astype(np.float32),
        cut(log.close).astype(np.float32),
        (rms(change, HORIZON).shift(-HORIZON) > unit).to_numpy(dtype=np.int64)[ends],
    )


def hold_out(size: int, share: float) -> tuple[slice, slice]:
    """The early rows, purged, and the latest share."""
    cut = int(size * (1 - share))
    return slice(0, cut - HORIZON), slice(cut, size)
