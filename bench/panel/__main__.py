"""Times whole studies of a folder of daily Yahoo files."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from panel import release, scale
from panel.default_study import DefaultStudy
from processes import GLAD, measure

NAMES = ("rank", "models", "rerun", "python", "threads", "scale")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run panel", description=__doc__)
    parser.add_argument("prices", type=Path, metavar="FOLDER", help="an absolute path")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in NAMES]:
        parser.error(f"no comparison is called {unknown[0]}; choose from {', '.join(NAMES)}")
    if not options.prices.is_absolute() or not options.prices.is_dir():
        parser.error(f"{options.prices} is not the absolute path of a folder")
    measure(GLAD, "--version")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        study = DefaultStudy(options.prices, scratch / "default")
        comparisons: dict[str, Callable[[], None]] = {
            "rank": lambda: release.compare_rankings(options.prices, scratch / "rank"),
            "models": lambda: release.compare_models(options.prices, scratch / "models"),
            "rerun": study.against_reading,
            "python": study.against_python,
            "threads": study.against_one_thread,
            "scale": lambda: scale.compare(options.prices, scratch / "scale"),
        }
        for each in options.names or NAMES:
            comparisons[each]()


if __name__ == "__main__":
    main()
