"""The patched CNN, trained against prototypes of each date's quintiles."""

import copy

import numpy as np
import pandas as pd
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from study.rows import HORIZON, Floats, Ints
from volatility.market import Market

LENGTH = 256
PATCH = 8
WIDTH = 32
BATCH = 512


def windows(market: Market, bars: Ints) -> Tensor:
    """[batch, time, channel], gathered and scaled as in twins/patched.py."""
    every = torch.from_numpy(market.measures).flatten().unfold(0, LENGTH * 6, 6)
    raw = every.index_select(0, torch.from_numpy(bars - (LENGTH - 1)))
    scales = torch.from_numpy(market.scales[bars])
    scaled = raw / scales[:, :1]
    size = scaled.square().add_(1).sqrt_().add_(scaled.abs()).log_()
    x = size.copysign_(scaled).view(-1, LENGTH, 6)
    x[:, :, -1] = raw.view_as(x)[:, :, -1] - scales[:, 1:]
    return x


class Network(nn.Module):
    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.mean, self.factor = sample.mean(dim=(0, 1)), 1 / sample.std(dim=(0, 1))
        self.input = nn.Linear(PATCH * 6, WIDTH)
        self.convs = nn.ModuleList(
            nn.Conv1d(WIDTH, WIDTH, 3, dilation=2 ** (i // 2)) for i in range(8)
        )
        self.projection = nn.Linear(2 * WIDTH, 16)
        self.prototypes = nn.Parameter(torch.randn(5, 16))

    def forward(self, batch: Tensor) -> Tensor:
        patches = batch.sub_(self.mean).mul_(self.factor).view(len(batch), LENGTH // PATCH, -1)
        x = self.input(patches).transpose(1, 2)
        for block in range(4):
            h = x
            for layer in (2 * block, 2 * block + 1):
                h = F.leaky_relu(self.convs[layer](F.pad(h, (2 * 2**block, 0))))
            x = x + h
        return torch.cat([x.mean(dim=2), x[:, :, -1]], dim=1)


def fit(market: Market, trained: bool) -> Network:
    """Draws from every bar whose outcome is known before the validation rows."""
    torch.manual_seed(1)
    random = np.random.default_rng(1)
    first_held = market.bar_dates[market.rows.bar[market.positions("validation")[0]]]
    early = np.roll(market.bar_dates, -HORIZON) < first_held
    bars = np.flatnonzero(early & ~np.isnan(market.bar_outcomes))
    network = Network(windows(market, random.choice(bars, 2048)))
    if not trained:
        return network
    ranks = pd.Series(market.bar_outcomes[bars]).groupby(market.bar_dates[bars]).rank(pct=True)
    quintiles = torch.tensor((ranks.to_numpy() * 5 - 1e-9).astype(np.int64))
    steps = int(np.clip(2 * len(bars) // BATCH, 300, 4000))
    optimizer = torch.optim.AdamW(network.parameters(), lr=0.003, weight_decay=0.1, fused=True)
    average = copy.deepcopy(network)
    for step in range(steps):
        drawn = random.integers(len(bars), size=BATCH)
        vectors = F.normalize(network.projection(network(windows(market, bars[drawn]))))
        logits = vectors @ F.normalize(network.prototypes).T / 0.4
        optimizer.zero_grad()
        torch.autograd.backward(F.cross_entropy(logits, quintiles[drawn]))
        optimizer.step()
        if step >= steps // 4:
            share = 1 / (step - steps // 4 + 1)
            with torch.no_grad():
                torch._foreach_lerp_([*average.parameters()], [*network.parameters()], share)
    return average


def embed(market: Market, network: Network, bars: Ints) -> Floats:
    with torch.inference_mode():
        parts = np.array_split(bars, len(bars) // 256 + 1)
        return torch.cat([network(windows(market, part)) for part in parts]).numpy()
