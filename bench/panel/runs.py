"""What the comparisons read from price folders and run folders."""

import json
import sys
from pathlib import Path

import pandas as pd


def price_files(folder: Path) -> list[Path]:
    files = sorted([*folder.glob("*.csv"), *folder.glob("*.csv.gz")])
    if not files:
        sys.exit(f"{folder} holds no .csv or .csv.gz file.")
    return files


def symbol_of(file: Path) -> str:
    return file.name.removesuffix(".gz").removesuffix(".csv")


def test_rows(run: Path) -> int:
    folds = json.loads((run / "manifest.json").read_text())["folds"]
    return sum(fold["testRows"] for fold in folds)


def mean_scores(run: Path, metric: str) -> pd.Series:
    """Over all symbols, by arm and head."""
    scores = pd.read_csv(run / "scores.csv", keep_default_na=False, dtype=str)
    pooled = scores[(scores.symbol == "") & (scores.metric == metric)]
    return pooled.astype({"value": float}).groupby(["arm", "head"]).value.mean()


def gigabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e9


def say(text: str) -> None:
    print(text, flush=True)
