"""The global-local network and the predictive one."""

import copy
from collections.abc import Callable

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from study.rows import HORIZON, Floats, Ints
from volatility import heads
from volatility.market import Market
from volatility.weekdays import FACTORS, LONGEST, SIZES

CHANNELS = len(FACTORS)
PATCH = 5
RECENT = 10
BATCH = 512
CANDIDATES = 32
BASELINE_ROWS = 140_000
# In the order of Market.bar_outcomes.
WEIGHTS = torch.tensor([3, 0.5, 0.5, 1, 0.5, 1, 1]) / 7.5


def windows(market: Market, bars: Ints, length: int) -> Tensor:
    """[batch, length * channel], oldest first."""
    every = (
        torch.from_numpy(market.weekdays.values).flatten().unfold(0, length * CHANNELS, CHANNELS)
    )
    return every.index_select(0, torch.from_numpy(market.weekdays.step_of_bar[bars] - length + 1))


class Lesson:
    """Every bar whose outcome is known before the validation rows, by date."""

    def __init__(self, market: Market) -> None:
        self.market = market
        first_held = market.bar_dates[market.rows.bar[market.positions("validation")[0]]]

        def known(horizon: int) -> Ints:
            return np.flatnonzero(np.roll(market.bar_dates, -horizon) < first_held)

        bars = np.intersect1d(known(HORIZON), np.flatnonzero(~np.isnan(market.bar_outcomes[:, 0])))
        self.bars = bars[np.argsort(market.bar_dates[bars], kind="stable")]
        self.dates = market.bar_dates[self.bars]
        sample = np.linspace(0, len(bars) - 1, min(len(bars), BASELINE_ROWS)).astype(int)
        self.scale = heads.scaler(self.raw_side(self.bars[sample]))
        side = self.side(self.bars)
        outcomes = market.bar_outcomes[self.bars]
        outcomes[~np.isin(self.bars, known(21)), 2] = np.nan
        for column in outcomes.T:
            rows = sample[~np.isnan(column[sample])]
            column -= heads.ridges(side[rows], column[rows], [140])[0](side)
        errors = pd.DataFrame(outcomes)
        errors -= errors.groupby(self.dates).transform("mean")
        self.outcomes = torch.tensor((errors / errors.std()).to_numpy(np.float32))
        self.sides = torch.from_numpy(side)

    def raw_side(self, bars: Ints) -> Floats:
        """The context, then eight waves of the calendar."""
        angles = np.outer(self.market.bar_dates[bars], np.arange(1, 5) * 2 * np.pi / 365.25)
        parts = [self.market.bar_context[bars], np.sin(angles), np.cos(angles)]
        return np.concatenate(parts, axis=1, dtype=np.float32)

    def side(self, bars: Ints) -> Floats:
        return self.scale(self.raw_side(bars))


def patch_mlp(length: int, width: int) -> nn.Module:
    patches = length // PATCH
    each = [nn.Unflatten(1, (patches, -1)), nn.Linear(PATCH * CHANNELS, 8), nn.ReLU(True)]
    return nn.Sequential(*each, nn.Flatten(), nn.Linear(patches * 8, width), nn.ReLU(True))


class GlobalLocal(nn.Module):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.history = patch_mlp(LONGEST, 32)
        self.recent = nn.Sequential(nn.Linear(RECENT * CHANNELS, 16), nn.ReLU(True))
        last = nn.Linear(32, len(WEIGHTS))
        last.weight.data *= 0.1
        self.layers = nn.Sequential(
            nn.Linear(48 + side, 64), nn.ReLU(True), nn.Linear(64, 32), nn.ReLU(True), last
        )

    def forward(self, x: Tensor, side: Tensor) -> Tensor:
        parts = [self.history(x), self.recent(x[:, -RECENT * CHANNELS :]), side]
        forecasts: Tensor = self.layers(torch.cat(parts, dim=1))
        return forecasts


class Predictive(nn.Module):
    LENGTH = 525

    def __init__(self, context: int) -> None:
        super().__init__()
        self.history = patch_mlp(self.LENGTH, 64)
        self.query = nn.Linear(64 + context, 16)
        self.key = nn.Sequential(
            nn.Linear(HORIZON * SIZES, 32), nn.ReLU(True), nn.Linear(32, 16, bias=False)
        )


def train[Net: nn.Module](net: Net, loss: Callable[[], Tensor], steps: int, decay: float) -> Net:
    """The mean of the weights over the last three quarters of the steps."""
    optimizer = torch.optim.AdamW(net.parameters(), lr=0.003, weight_decay=decay, fused=True)
    average = copy.deepcopy(net)
    for step in range(steps):
        optimizer.zero_grad()
        torch.autograd.backward(loss())
        optimizer.step()
        if step >= steps // 4:
            share = 1 / (step - steps // 4 + 1)
            with torch.no_grad():
                torch._foreach_lerp_([*average.parameters()], [*net.parameters()], share)
    return average


def fit_global_local(lesson: Lesson, seed: int, trained: bool) -> GlobalLocal:
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    net = GlobalLocal(lesson.sides.shape[1])

    def loss() -> Tensor:
        rows = random.integers(len(lesson.bars), size=BATCH)
        forecasts = net(windows(lesson.market, lesson.bars[rows], LONGEST), lesson.sides[rows])
        wanted = lesson.outcomes[rows]
        errors: Tensor = (forecasts - wanted.nan_to_num()) * ~wanted.isnan()
        return errors.square().mean(dim=0) @ WEIGHTS

    steps = int(np.clip(2 * len(lesson.bars) // BATCH, 300, 4000))
    return train(net, loss, steps if trained else 0, 0.15)


def fit_predictive(lesson: Lesson, trained: bool) -> Predictive:
    torch.manual_seed(1)
    random = np.random.default_rng(1)
    market, groups = lesson.market, BATCH // CANDIDATES
    context = market.bar_context.shape[1]
    net = Predictive(context)
    own = torch.arange(CANDIDATES).repeat(groups)

    def loss() -> Tensor:
        dates = random.choice(lesson.dates, groups)
        firsts, ends = lesson.dates.searchsorted(dates), lesson.dates.searchsorted(dates, "right")
        rows = np.concatenate(
            [
                first + random.choice(size, CANDIDATES, replace=size < CANDIDATES)
                for first, size in zip(firsts, ends - firsts, strict=True)
            ]
        )
        bars = lesson.bars[rows]
        history = net.history(windows(market, bars, net.LENGTH))
        queries = net.query(torch.cat([history, lesson.sides[rows, :context]], dim=1))
        coming = windows(market, bars + HORIZON, HORIZON).view(BATCH, HORIZON, CHANNELS)
        keys = net.key(coming[:, :, :SIZES].flatten(1))
        scores = queries.view(groups, CANDIDATES, -1) @ keys.view(groups, CANDIDATES, -1).mT
        return F.cross_entropy(scores.flatten(0, 1) / 4, own)

    return train(net, loss, 3000 if trained else 0, 0.1)


def embed(lesson: Lesson, model: Predictive | list[GlobalLocal], bars: Ints) -> Floats:
    """Of an ensemble, its mean forecasts and then its side inputs."""

    def batch(part: Ints) -> Tensor:
        if isinstance(model, Predictive):
            hidden: Tensor = model.history(windows(lesson.market, part, model.LENGTH))
            return hidden
        x, side = windows(lesson.market, part, LONGEST), torch.from_numpy(lesson.side(part))
        return torch.cat([torch.stack([net(x, side) for net in model]).mean(dim=0), side], dim=1)

    with torch.inference_mode():
        return torch.cat([*map(batch, np.array_split(bars, len(bars) // 256 + 1))]).numpy()
