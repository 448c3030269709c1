"""Counts the honest columns that GLAD calls suspect, on real prices, for each kind of study."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

WINDOWS = (2, 3, 5, 10, 21, 42, 63, 126, 252)
START = "2012-01-01"


def read(file: Path) -> pd.DataFrame:
    bars = pd.read_csv(file, index_col=0)
    bars.index = bars.index.astype(str).str[:10]
    bars.columns = bars.columns.str.title()
    return bars[(bars.Close > 0) & ~bars.index.duplicated()]


def trailing(bars: pd.DataFrame) -> dict[str, pd.Series]:
    """Ten indicators over each window, all from the bar and those before it."""
    close = bars.get("Adj Close", bars.Close)
    change = np.log(close).diff()
    columns: dict[str, pd.Series] = {}
    for n in WINDOWS:
        low, high = close.rolling(n).min(), close.rolling(n).max()
        columns |= {
            f"momentum_{n}": change.rolling(n).sum(),
            f"volatility_{n}": change.rolling(n).std(),
            f"ema_{n}": close / close.ewm(span=n).mean(),
            f"rsi_{n}": change.clip(lower=0).rolling(n).sum() / change.abs().rolling(n).sum(),
            f"stochastic_{n}": (close - low) / (high - low),
            f"drawdown_{n}": close / high,
            f"best_{n}": change.rolling(n).max(),
            f"range_{n}": np.log(bars.High / bars.Low).rolling(n).mean(),
            f"volume_{n}": bars.Volume / bars.Volume.rolling(n).mean(),
            f"illiquidity_{n}": (change.abs() / (bars.Close * bars.Volume)).rolling(n).mean(),
        }
    return columns


def table(files: list[Path], markets: list[Path]) -> pd.DataFrame:
    """The indicators, other markets as of the day before, and noise that is white or drifts."""
    random = np.random.default_rng(1)
    parts = {}
    for file in files:
        bars = read(file)
        columns = trailing(bars)
        for market in markets:
            change = np.log(read(market).Close).diff()
            for name, value in {"return": change, "volatility": change.rolling(21).std()}.items():
                known = value.reindex(value.index.union(bars.index)).ffill().shift()
                columns[f"{market.stem}_{name}"] = known.reindex(bars.index)
        for n in range(3):
            noise = pd.Series(random.normal(size=len(bars)), bars.index)
            columns |= {f"noise_{n}": noise, f"walk_{n}": noise.cumsum()}
        parts[file.name.split(".")[0]] = pd.DataFrame(columns)[bars.index >= START]
    return pd.concat(parts, names=["symbol", "time"])


def suspects(glad: str, files: list[Path], markets: list[Path], target: str, head: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        columns = table(files, markets)
        columns.to_csv(folder / "honest.csv", float_format="%.6g")
        study = {
            "data": {"path": list(map(str, files)), "from": START, "join": ["honest.csv"]},
            "target": target,
            "heads": [head],
            "seeds": [1],
            "stress": False,
            "predictions": "none",
            "split": {"folds": 1},
            "budget": {"trials": 2},
            "arms": {"context": "context"}
            | {name: {"type": "columns", "of": [name]} for name in columns},
        }
        (folder / "study.json").write_text(json.dumps(study))
        command = [glad, "run", str(folder / "study.json"), "--out", str(folder / "run")]
        subprocess.run([*command, "--threads", "1"], check=True, stdout=subprocess.DEVNULL)
        verdicts = pd.read_csv(folder / "run/increments.csv")
        found = list(verdicts.arm[verdicts.verdict == "suspect"])
        return f"{target}, {len(files)} symbols: {len(found)} of {len(verdicts)} suspect {found}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with stocks/ and indices/")
    parser.add_argument("--glad", default=str(Path(__file__).resolve().parents[1] / "glad"))
    arguments = parser.parse_args()
    stocks = sorted(arguments.data.resolve().glob("stocks/*.csv"))
    markets = sorted(arguments.data.glob("indices/*.csv"))
    for files, target, head in (
        (stocks[:1], "direction", "logistic"),
        (stocks[::6], "direction", "logistic"),
        (stocks[::6], "realised-volatility", "ridge"),
        (stocks, "rank", "ridge"),
    ):
        print(suspects(arguments.glad, files, markets, target, head), flush=True)


if __name__ == "__main__":
    main()
