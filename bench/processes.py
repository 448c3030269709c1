"""Runs and measures whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GLAD = Path(os.environ.get("GLAD", ROOT / "glad"))


@dataclass(frozen=True)
class Cost:
    """Seconds, and the peak resident gigabytes of the largest process."""

    wall: float
    cpu: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.1f} s, {self.cpu:.1f} CPU s, {self.gigabytes:.1f} GB resident"


def measure(*command: object, heap: str = "", output: Path = Path(os.devnull)) -> Cost:
    """Stops the benchmark if the command fails. `heap` limits Java's, as in "8g"."""
    environment = dict(os.environ)
    if heap:
        environment["GLAD_JAVA_OPTS"] = f"{environment.get('GLAD_JAVA_OPTS', '')} -Xmx{heap}"
    with tempfile.TemporaryFile("w+") as log, output.open("w") as out:
        start = time.perf_counter()
        words = [str(part) for part in command]
        with subprocess.Popen(words, stdout=out, stderr=log, env=environment) as process:
            _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        if status:
            log.seek(0)
            sys.exit(f"{' '.join(words)} failed:\n{log.read()[-4000:]}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Cost(wall, usage.ru_utime + usage.ru_stime, kilobytes / 1e6)
