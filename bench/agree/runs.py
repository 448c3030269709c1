"""Runs the command line, and reads prices as GLAD does for clean Yahoo files."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).resolve().parents[2]
GLAD = shlex.split(os.environ.get("GLAD", shlex.quote(str(ROOT / "glad"))))


def glad(*arguments: object) -> None:
    command = [*GLAD, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{shlex.join(command)} failed:\n{done.stderr}")


def run(study: dict[str, object], folder: Path) -> Path:
    """Returns the run folder."""
    (folder / "study.json").write_text(json.dumps(study))
    glad("run", folder / "study.json", "--out", folder / "run")
    return folder / "run"


def prices(file: Path) -> pd.DataFrame:
    bars = pd.read_csv(file, index_col=0).rename(columns=lambda name: name.replace(" ", "").title())
    return bars[["Open", "High", "Low", "Close"]].mul(bars.Adjclose / bars.Close, axis=0)


def report(gaps: dict[str, tuple[float, float]]) -> None:
    """Prints each gap beside its tolerance, and fails if one is beyond it."""
    for name, (gap, tolerance) in gaps.items():
        print(f"{name:48}{gap:10.2g}  (at most {tolerance:g})")
    if not all(gap <= tolerance for gap, tolerance in gaps.values()):
        sys.exit("GLAD and the independent computation differ.")
