"""Each symbol's history on a clock of weekdays, less the market, and the hand-made lags of it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from study.rows import HORIZON, YEAR, Floats, Ints, Measures, rms

LONGEST = 785
SIZES = 4
FACTORS = np.array([2.5, 2, 2.5, 1.5, 1], np.float32)
FIRST_BAR = 20
QUARTER = 65
QUARTERS = (65, 130, 195, 260, 520)
WEEKS = (60, 65, 70, 125, 130, 135, 195, 255, 260, 265, 520, 780)


def channels(own: Measures) -> Floats:
    """[bar, channel], each bar in its own unit; NaN for the first few."""
    early = rms(own.change[: YEAR + HORIZON], HORIZON).expanding().median()
    unit = own.unit.fillna(early).clip(lower=0.003)
    move = np.arcsinh(own.change / unit)
    volume = (own.log.volume - own.usual_volume).clip(-3, 3).fillna(-2)
    sizes = [np.arcsinh(own.gap.abs() / unit), move.abs(), np.arcsinh(own.spread / unit), volume]
    values = np.stack([*sizes, move], axis=1).astype(np.float32)
    values[:FIRST_BAR] = np.nan
    return np.asarray(values, np.float32)


@dataclass(frozen=True)
class Weekdays:
    """Symbols lie end to end, each after a whole window of zeros."""

    values: Floats  # [step, channel]
    step_of_bar: Ints

    @staticmethod
    def of(bars: Floats, dates: Ints, owners: Ints, counted: Ints) -> "Weekdays":
        """The market is each date's mean over the counted bars."""
        market = pd.DataFrame(bars[counted, :SIZES]).groupby(dates[counted]).mean()
        bars[:, :SIZES] -= market.reindex(dates).to_numpy(np.float32)
        clock = np.busday_count(np.datetime64("1970-01-01"), dates.astype("datetime64[D]"))
        moves = np.diff(clock, prepend=0).clip(min=1)
        steps = np.where(np.diff(owners, prepend=-1) == 0, moves, LONGEST).cumsum()
        values = np.zeros((steps[-1] + 1, len(FACTORS)), np.float32)
        values[steps] = np.nan_to_num(bars) * FACTORS
        return Weekdays(values, steps)

    def lags(self, bars: Ints) -> Floats:
        """The 88 features of these bars. The week at q began q weekdays before the coming one."""
        now = self.step_of_bar[bars]
        features: list[Floats] = []

        def trailing(values: Floats, how: str, span: int) -> Floats:
            return np.asarray(pd.Series(values).rolling(span, 1).agg(how), np.float32)

        for size in self.values[:, :SIZES].T:
            means = [trailing(size, "mean", span)[now] for span in (1, 5, 21, QUARTER, 260)]
            largest, mean = (trailing(size, how, HORIZON) for how in ("max", "mean"))
            weeks = [each[now - q + HORIZON] for q in QUARTERS for each in (largest, mean)]
            weeks.append(np.mean([largest[now - q + HORIZON] for q in (325, 390, 455)], axis=0))
            features += means + [week - means[3] for week in weeks]
        activity = self.values @ np.array([1, 0.5, 1, 1, 0], np.float32)
        usual = trailing(activity, "mean", QUARTER)
        peaks = {span: trailing(activity, "max", span) for span in (5, 20, 45, QUARTER)}
        features += [peaks[5][now - q + HORIZON] - usual[now] for q in (*WEEKS, 10)]
        features += [
            np.exp(peaks[5][now - q + HORIZON] - peaks[QUARTER][now - q + 35]) for q in QUARTERS
        ]
        features += [peak[now] - usual[now] for peak in peaks.values()]
        spikes = np.maximum.accumulate(np.where(activity - usual < 6, 0, np.arange(len(usual))))
        age = (now - spikes[now]).clip(max=2 * QUARTER)
        return np.stack([*features, age, (age >= 58) & (age <= QUARTER)], axis=1, dtype=np.float32)
