"""Checks a ranking study's scores and portfolio against pandas, from its predictions and prices."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from agree.runs import glad, prices, report, run

HORIZON = 5
COSTS = 0.001
TOLERANCE = 1e-9


def ragged_market(folder: Path) -> None:
    """A synthetic market with a listing, a delisting, a halt and differing holidays."""
    glad("synth", "--symbols", 33, "--bars", 900, "--cross-motif", 0.3, "--out", folder)
    for number, file in enumerate(sorted(folder.iterdir())):
        bars = pd.read_csv(file)
        absent = {0: range(300), 1: range(700, 900), 2: range(650, 654)}.get(number, range(0))
        bars.drop(index=range(5, 900, 41) if number % 7 == 3 else absent).to_csv(file, index=False)


def held_returns(folder: Path, delay: int) -> pd.Series:
    """By time and symbol: from the next open to that of the horizon, or to the last price."""
    bars = {file.name.split(".")[0]: prices(file) for file in sorted(folder.iterdir())}
    opens, closes = (
        pd.DataFrame({symbol: own[field] for symbol, own in bars.items()}).sort_index()
        for field in ("Open", "Close")
    )
    bought = opens.bfill(limit=HORIZON).shift(-1)
    sold = opens.fillna(closes.ffill()).shift(-1 - HORIZON)
    returns = (sold / bought - 1).fillna(0).iloc[: -1 - HORIZON].shift(-delay)
    return returns.rename_axis(index="time", columns="symbol").stack().dropna()


def daily(rows: pd.DataFrame, outcome: str, method: str) -> pd.Series:
    dates = rows.dropna(subset=outcome).groupby("time")[["predicted", outcome]]
    return dates.apply(lambda date: date.corr(method).iloc[0, 1]).fillna(0)


def capped(returns: pd.Series) -> pd.Series:
    ordered = np.sort(returns)
    low, high = ordered[len(ordered) // 10], ordered[-1 - len(ordered) // 10]
    return returns.clip(low - 10 * (high - low), high + 10 * (high - low))


def portfolio(rows: pd.DataFrame) -> dict[str, float]:
    dates = rows.groupby("time")
    place = dates.predicted.rank(method="first") - 0.5
    rows = rows.assign(
        decile=(10 * place // dates.predicted.transform("size")).astype(int) + 1,
        capped=dates["delay_0"].transform(capped),
    )
    deciles = (
        rows.groupby(["time", "decile"])[["capped", "delay_0"]].mean().groupby("decile").mean()
    )
    side = (rows.decile == 10).astype(int) - (rows.decile == 1)
    weight = side / rows.groupby(["time", "decile"]).decile.transform("size")
    weights = rows.assign(weight=weight).pivot(index="time", columns="symbol", values="weight")
    turnover = weights.fillna(0).diff(HORIZON).iloc[HORIZON:].abs().sum(axis=1).mean() / 4
    spread = deciles.capped[10] - deciles.capped[1]
    return {
        **{f"decile_{decile}": mean for decile, mean in deciles.capped.items()},
        **{f"rank_ic_{d}": daily(rows, d, "spearman").mean() for d in rows.filter(like="delay_")},
        "spread": spread,
        "spread_net": spread - 4 * turnover * COSTS,
        "spread_uncapped": deciles.delay_0[10] - deciles.delay_0[1],
        "turnover": turnover,
        "break_even_cost": spread / (4 * turnover) if spread > 0 else np.nan,
    }


def scores(rows: pd.DataFrame) -> dict[str, float]:
    rank_ic = daily(rows, "delay_0", "spearman")
    return {
        "rank_ic": rank_ic.mean(),
        "ic": daily(rows, "delay_0", "pearson").mean(),
        "rank_icir": rank_ic.mean() / rank_ic.std(),
    }


def gaps(table: pd.DataFrame, expected: dict[tuple[object, ...], dict[str, float]]) -> pd.Series:
    """The largest gap of each metric; infinite if only one side has a value."""
    theirs = pd.Series({(*key, m): v for key, own in expected.items() for m, v in own.items()})
    ours = table.value.loc[theirs.index]
    gap = (ours - theirs).abs().mask(ours.isna() != theirs.isna(), np.inf).fillna(0)
    return gap.groupby(level=-1, sort=False).max()


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run agree ranking", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="clean Yahoo files; else made up")
    folder = parser.parse_args().folder
    with tempfile.TemporaryDirectory() as name:
        if folder is None:
            folder = Path(name, "prices")
            ragged_market(folder)
        study: dict[str, object] = {
            "data": str(folder.resolve()),
            "target": "rank",
            "arms": ["factors"],
            "split": {"folds": 2},
            "seeds": [1],
            "stress": False,
        }
        out = run(study, Path(name))
        rows = pd.read_csv(out / "predictions.csv", float_precision="round_trip")
        rows = rows.query("arm != 'mean'").sort_values(["time", "symbol"])
        for delay in (0, 1, 2, 5, 10):
            rows = rows.join(
                held_returns(folder, delay).rename(f"delay_{delay}"), on=["time", "symbol"]
            )
        by_fold = gaps(
            pd.read_csv(out / "scores.csv").set_index(["head", "fold", "metric"]).sort_index(),
            {key: scores(own) for key, own in rows.groupby(["head", "fold"])},
        )
        overall = gaps(
            pd.read_csv(out / "portfolio.csv").set_index(["head", "metric"]),
            {key: portfolio(own) for key, own in rows.groupby(["head"])},
        )
    print(f"{len(rows)} predictions; the largest gap of each figure:")
    report({name: (gap, TOLERANCE) for name, gap in pd.concat([by_fold, overall]).items()})


if __name__ == "__main__":
    main()
