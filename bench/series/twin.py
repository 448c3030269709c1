"""python -m series.twin TABLE MANIFEST EPOCHS OUT: fits one seed, and writes its errors as JSON.

It trains for as many epochs as GLAD did, so that both sides do the same work.
"""

import copy
import json
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from series.model import PATCHES, Contrast, Glad

BATCH, CONTRASTED, STEPS, SCORED, HUBER = 64, 32, 200, 4096, 0.5


class Table:
    """A sample is a pair of a window's last row and a column."""

    def __init__(self, file: Path, manifest: Path) -> None:
        run = json.loads(manifest.read_text())
        self.window: int = run["study"]["window"]
        self.horizon: int = run["study"]["target"]["horizon"]
        frame = pd.read_csv(file, index_col=0, parse_dates=True)
        self.row = {
            key: int(frame.index.get_loc(pd.Timestamp(time)))
            for key, time in run["folds"][0].items()
            if key.endswith(("From", "To"))
        }
        known = frame.iloc[: self.row["validationFrom"]]
        self.values = torch.tensor(((frame - known.mean()) / known.std(ddof=0)).to_numpy()).float()
        hours = ((frame.index - pd.Timestamp(0)) / pd.Timedelta(hours=1)).to_numpy()
        day, week = 2 * np.pi * hours / 24, 2 * np.pi * hours / 168
        phases = [np.sin(day), np.cos(day), np.sin(week) / 4, np.cos(week) / 4]
        self.calendar = torch.tensor(np.stack(phases, 1)).float()
        self.unit = float(self.load(self.pairs("train"))[2].square().mean().sqrt())
        self.values /= self.unit

    def pairs(self, period: str) -> Tensor:
        ends = torch.arange(self.row[period + "From"], self.row[period + "To"] + 1)
        return torch.cartesian_prod(ends, torch.arange(self.values.shape[1]))

    def load(self, pairs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The backbone's input, each window's deviation, and the path that followed."""
        ends, columns = pairs[:, :1], pairs[:, 1:]
        span = self.values[ends + torch.arange(1 - self.window, self.horizon + 1), columns]
        span = span - self.values[ends, columns]
        stamps = ends + self.window // PATCHES * torch.arange(1 - PATCHES, 1)
        return *Glad.patches(span[:, : self.window], self.calendar[stamps]), span[:, self.window :]

    def trend_map(self) -> Tensor:
        """From a path to its share of the Hann-weighted line through window and path."""
        span = self.window + self.horizon
        time = torch.arange(span) - (span - 1) / 2
        weights = (1 - torch.cos(2 * math.pi * torch.arange(1, span + 1) / (span + 1))) / (span + 1)
        line = weights[:, None] * (1 + time[:, None] * time / (weights * time**2).sum())
        return line[self.window :, self.window :]


def huber(miss: Tensor) -> Tensor:
    return 2 * HUBER * ((miss.square() + HUBER**2).sqrt().mean() - HUBER)


class Trainer:
    def __init__(self, table: Table, model: Glad, pairs: Tensor) -> None:
        self.table, self.model, self.pairs = table, model, pairs
        self.contrast = Contrast(model.trunk, table.window)
        weights = [*model.parameters(), *self.contrast.head.parameters()]
        self.optimizer = torch.optim.AdamW(weights, 0.001, weight_decay=0.1, fused=True)
        self.trend = table.trend_map()

    def run(self, steps: int) -> Glad:
        """The mean of the weights over these steps."""
        mean = copy.deepcopy(self.model)
        means, weights = tuple(mean.parameters()), tuple(self.model.parameters())
        for step in range(steps):
            pairs = self.pairs[torch.randint(len(self.pairs), (BATCH,))]
            patches, size, path = self.table.load(pairs)
            branches, (slow, fast) = self.model(patches, size)
            few = [each[:CONTRASTED] for each in (patches, *branches, pairs[:, 0])]
            loss = huber(slow + fast - path) + 0.05 * huber(slow - path @ self.trend)
            self.optimizer.zero_grad()
            (loss + 0.01 * self.contrast(*few)).backward()
            self.optimizer.step()
            with torch.no_grad():
                torch._foreach_lerp_(means, weights, 1 / (step + 2))
        return mean


@torch.inference_mode()
def mse(table: Table, model: Glad, pairs: Tensor) -> float:
    total = 0.0
    for chunk in torch.split(pairs, 512):
        patches, size, path = table.load(chunk)
        slow, fast = model.eval()(patches, size)[1]
        total += float((slow + fast - path).square().mean(1).sum())
    return total / len(pairs) * table.unit**2


def main() -> None:
    torch.manual_seed(1)
    table = Table(Path(sys.argv[1]), Path(sys.argv[2]))
    pairs = table.pairs("train")
    cut = pairs[int(0.85 * len(pairs)), 0]
    tail = pairs[pairs[:, 0] >= cut]
    tail = tail[torch.randperm(len(tail))[:SCORED]]
    early = pairs[pairs[:, 0] + table.horizon < cut]
    trainer = Trainer(table, Glad(table.window, table.horizon), early)
    epochs = (trainer.run(STEPS) for _ in range(int(sys.argv[3])))
    best = min(epochs, key=lambda model: mse(table, model, tail))
    model = Trainer(table, best.train(), pairs).run(2 * STEPS)
    errors = {part: mse(table, model, table.pairs(part)) for part in ("validation", "test")}
    Path(sys.argv[4]).write_text(json.dumps(errors))


if __name__ == "__main__":
    main()
