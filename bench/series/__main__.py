"""Times one seed of `glad` on ETTh1 against its PyTorch twin, as whole processes."""

import argparse
import json
import re
import sys
import tempfile
from pathlib import Path

import pandas as pd

from processes import GLAD, ROOT, measure

# The sides draw different random numbers, so their errors agree only as two seeds would.
TOLERANCE = 0.04


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run series", description=__doc__)
    parser.add_argument("table", type=Path, help="the absolute path of ETTh1.csv")
    table = parser.parse_args().table
    example = re.sub(r"//.*", "", (ROOT / "examples/ett.json").read_text())
    study = json.loads(example) | {"arms": ["glad"], "budget": {"trials": 1}, "predictions": "none"}
    measure(GLAD, "--version")
    with tempfile.TemporaryDirectory() as name:
        out = Path(name)
        (out / "study.json").write_text(json.dumps(study))
        options = ["--data", table, "--out", out / "run", "--threads", 1]
        java = measure(GLAD, "run", out / "study.json", *options)
        results = json.loads((out / "run/explain/results.json").read_text())
        epochs = results["cards"][0]["facts"]["chosen epoch"].split()[2]
        twin = [sys.executable, "-m", "series.twin", table, out / "run/manifest.json"]
        python = measure(*twin, epochs, out / "twin.json")
        scores = pd.read_csv(out / "run/scores.csv")
        ours = scores.query("arm == 'glad' and metric == 'mse_standardised'").value.iloc[0]
        theirs = json.loads((out / "twin.json").read_text())["test"]
    print(f"GLAD:    {java}; MSE {ours:.4f} after {epochs} epochs")
    print(f"PyTorch: {python}; MSE {theirs:.4f}")
    print(f"ratio:   {python.wall / java.wall:.2f}x, {python.cpu / java.cpu:.2f}x in CPU time")
    if abs(theirs / ours - 1) > TOLERANCE:
        sys.exit("The sides' errors differ.")


if __name__ == "__main__":
    main()
