"""Times every command, and the library's Model and Feed, on a small and a large input."""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from processes import GLAD, measure

# Light arms, so that a command's own work is not hidden behind the training of a network.
KINDS: dict[str, tuple[dict[str, object], str]] = {
    "classes": ({"target": "volatility", "heads": ["logistic"]}, "context+shapelets"),
    "volatility": ({"target": "realised-volatility", "heads": ["ridge"]}, "context+shapelets"),
    "rank": ({"target": "rank", "heads": ["ridge"]}, "context+shapelets"),
    "close": ({"target": "close", "arms": ["ridge"]}, "ridge"),
    "series": (
        {"target": {"type": "series", "columns": ["Volume"], "horizon": 2}, "arms": ["ridge"]},
        "ridge",
    ),
}
COMMON = {
    "arms": ["context", {"type": "shapelets", "count": 16}],
    "seeds": [1],
    "split": {"folds": 1},
}
CLOSES = """
import sys, pathlib, pandas
files = sorted(pathlib.Path(sys.argv[1]).iterdir())
tables = {f.stem: pandas.read_csv(f, index_col="Date")[["Close"]] for f in files}
pandas.concat(tables, names=["symbol"]).to_csv(sys.argv[2])
"""


class Timer:
    """Prints each command's cost, and its ratio to that of reading the same files."""

    def __init__(self, prices: Path) -> None:
        self.reading = measure(GLAD, "inspect", prices)
        print(f"  {'inspect':20}{self.reading}", flush=True)

    def __call__(self, name: str, *arguments: object) -> None:
        cost = measure(GLAD, *name.removesuffix(" (again)").split(), *arguments)
        print(f"  {name:20}{cost}; {cost.wall / self.reading.wall:.1f}x reading", flush=True)


def time_kind(kind: str, prices: Path, scratch: Path, time: Timer, java: list[str]) -> None:
    keys, arm = KINDS[kind]
    study, run, model = scratch / "study.json", scratch / kind, scratch / "model.glad"
    study.write_text(json.dumps({"data": str(prices)} | COMMON | keys))
    time("run", study, "--out", run)
    time("run (again)", study, "--out", run)
    time("report", run)
    time("rows", study)
    time("audit", study, "--out", scratch / "audit")
    first_test = json.loads((run / "manifest.json").read_text())["folds"][0]["testFrom"]
    time("fit", study, "--arm", arm, "--until", first_test, "--out", model)
    for command in ("predict", "predict --latest", "score"):
        time(command, model, prices)
    if "heads" in keys:
        time("embed", model, prices)
        time("neighbors", model, prices)
    if kind != "series":
        subprocess.run([*java, "glad.bench.Deployed", model, prices], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run commands", description=__doc__)
    parser.add_argument("--large", type=Path, help="absolute path of a folder of daily prices")
    parser.add_argument("--seed", type=int, default=1, help="of the made-up prices")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=[*KINDS])
    parser.add_argument("--java", required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    for size, symbols, bars in (("small", 12, 1000), ("large", 200, 4000)):
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            prices = options.large if size == "large" and options.large else scratch / "prices"
            if not prices.exists():
                shape = ("--symbols", symbols, "--bars", bars, "--seed", options.seed)
                measure(GLAD, "synth", "--out", prices, *shape)
            print(f"{size} input", flush=True)
            time = Timer(prices)
            time(
                "similar", prices, "--symbol", max(prices.iterdir(), key=size_of).name.split(".")[0]
            )
            time("lookahead", prices, "--", sys.executable, "-c", CLOSES, "{prices}", "{out}")
            for kind in options.kinds:
                print(f"{size} input, {kind}", flush=True)
                time_kind(kind, prices, scratch, time, shlex.split(options.java))


def size_of(file: Path) -> int:
    return file.stat().st_size


if __name__ == "__main__":
    main()
