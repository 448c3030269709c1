"""Checks `har` and `garch` against the arch package, on one file of daily Yahoo prices."""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from arch.univariate import HARX, arch_model

from agree.runs import ROOT, prices, report, run

HORIZON = 5


def line(train: pd.DataFrame, test: pd.DataFrame, terms: list[str]) -> pd.Series:
    """Least squares of the outcome on these terms, by arch's HAR model with no lags of its own."""
    fit = HARX(train["outcome"], train[terms], rescale=False).fit(disp="off")
    # GLAD's heads hold a feature within its training range, or five deviations if that is wider.
    seen, reach = train[terms], 5 * train[terms].std(ddof=0)
    low, high = (
        seen.min().clip(upper=seen.mean() - reach),
        seen.max().clip(lower=seen.mean() + reach),
    )
    return fit.params["Const"] + test[terms].clip(low, high, axis=1) @ fit.params[terms]


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run agree volatility", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=ROOT / "examples/data/sp500-2000.csv")
    file = parser.parse_args().file.resolve()
    with tempfile.TemporaryDirectory() as name:
        study: dict[str, object] = {
            "data": str(file),
            "target": "realised-volatility",
            "arms": ["har", "garch"],
            "heads": [{"type": "ridge", "penalty": 1e-6}],
            "split": {"type": "holdout", "train": 0.7},
            "seeds": [1],
        }
        out = run(study, Path(name))
        predictions = pd.read_csv(out / "predictions.csv")
        results = json.loads((out / "explain/results.json").read_text())
    ours = predictions.pivot(index="time", columns="arm", values="predicted")
    fold = results["folds"][0]
    card = next(card["facts"] for card in results["cards"] if card["arm"] == "garch")

    bars = prices(file)
    returns, ranges = np.log(bars.Close).diff(), np.log(bars.High / bars.Low)

    def volatility(span: int) -> pd.Series:
        return np.sqrt((returns**2).rolling(span).mean())

    unit = volatility(5).rolling(252).median()

    def size(values: pd.Series) -> pd.Series:
        return np.log(values / unit + 0.05)

    rows = pd.DataFrame({f"volatility_{n}": size(volatility(n)) for n in (1, 5, 21, 63)})
    rows = rows.assign(**{f"range_{n}": size(ranges.rolling(n).mean()) for n in (1, 5, 21)})
    rows["log_unit"] = np.log(unit)
    har_terms = list(rows)
    rows["outcome"] = size(volatility(HORIZON).shift(-HORIZON))

    # Encoders learn from the rows before the validation period, and heads from both.
    percent = 100 * returns.dropna().reset_index(drop=True)
    dates = returns.dropna().index
    garch = arch_model(percent, mean="Zero").fit(
        first_obs=dates.get_loc(fold["trainFrom"]),
        last_obs=dates.get_loc(fold["trainTo"]) + 1,
        disp="off",
    )
    variance = arch_model(percent, mean="Zero").forecast(
        garch.params, horizon=HORIZON, start=0, reindex=True
    )
    rows["garch"] = size(np.sqrt(variance.variance.mean(axis=1).set_axis(dates)) / 100)

    train, test = rows.loc[fold["trainFrom"] : fold["validationTo"]], rows.loc[ours.index]
    actual = predictions.groupby("time").actual.first()
    har_gaps = (line(train, test, har_terms) - ours.har).abs()
    garch_gaps = (line(train, test, ["garch"]) - ours.garch).abs()
    omega, alpha, beta = garch.params * [1e-4, 1, 1]
    print(f"arch: omega {omega:.4g}, alpha {alpha:.4f}, beta {beta:.4f}")
    print(f"GLAD: omega {card['omega']}, alpha {card['alpha']}, beta {card['beta']}")
    report(
        {
            "outcomes, largest gap": ((test.outcome - actual).abs().max(), 1e-6),
            "har forecasts, largest gap": (har_gaps.max(), 1e-4),
            "garch alpha": (abs(alpha - float(card["alpha"])), 0.005),
            "garch beta": (abs(beta - float(card["beta"])), 0.005),
            "garch omega, relative": (abs(float(card["omega"]) / omega - 1), 0.05),
            "garch forecasts, largest gap": (garch_gaps.max(), 0.02),
        }
    )


if __name__ == "__main__":
    main()
