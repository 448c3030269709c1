"""The causal CNN, trained against class prototypes or on triplets with hard negatives."""

import copy
from collections.abc import Callable

import numpy as np
import torch
import torch.nn.functional as F
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.neighbors import KDTree
from sklearn.preprocessing import scale
from torch import Tensor, nn

from study.rows import WINDOW, Floats, Rows, hold_out

BATCH = 100
CHECKPOINTS = (0, 30, 100, 300)


class Network(nn.Module):
    def __init__(self, training: Tensor, gated: bool) -> None:
        super().__init__()
        self.gated = gated
        self.relevance = nn.Parameter(torch.zeros(6))
        self.mean = training.mean(dim=(0, 2), keepdim=True)
        self.deviation = training.std(dim=(0, 2), keepdim=True) + 1e-8
        self.skip = nn.Conv1d(6, 32, 1)
        self.convs = nn.ModuleList(
            nn.Conv1d(32 if i else 6, 32, 3, dilation=2 ** (i // 2)) for i in range(4)
        )
        self.projection = nn.Linear(64, 16)
        self.prototypes = nn.Parameter(torch.randn(2, 16))

    def forward(self, windows: Tensor) -> Tensor:
        x = (windows - self.mean) / self.deviation
        if self.gated:
            x = x * F.normalize((15 * self.relevance).exp(), dim=0)[:, None] * 6**0.5
        for block in range(2):
            h = x
            for layer in (2 * block, 2 * block + 1):
                h = F.leaky_relu(self.convs[layer](F.pad(h, (2 * 2**block, 0))))
            x = h + (x if block else self.skip(x))
        return torch.cat([x.mean(dim=2), x[:, :, -1]], dim=1)

    def project(self, windows: Tensor) -> Tensor:
        return F.normalize(self.projection(self(windows)))

    def embed(self, windows: Tensor) -> Floats:
        with torch.inference_mode():
            return torch.cat([self(part) for part in torch.split(windows, 256)]).numpy()


def prototypes(network: Network, windows: Tensor, labels: Tensor) -> Callable[[], Tensor]:
    classes = [torch.where(labels == label)[0] for label in (0, 1)]

    def loss() -> Tensor:
        rows = torch.cat([each[torch.randint(len(each), (BATCH // 2,))] for each in classes])
        logits = network.project(windows[rows]) @ F.normalize(network.prototypes).T
        return F.cross_entropy(logits / 0.4, labels[rows])

    return loss


def augment(windows: Tensor) -> Tensor:
    """Scale and jitter that keep each candle valid."""
    gap, change, upper, lower, _ = windows[:, :5].sinh().unbind(1)
    size = len(windows)
    factors = (0.1 * torch.randn(3, size, WINDOW) + 0.1 * torch.randn(size, 1)).exp()
    gap, change = gap * factors[0], change * factors[0]
    upper, lower = upper * factors[1], lower * factors[2]
    candles = torch.stack([gap, change, upper, lower, (change - gap).abs() + upper + lower], 1)
    return torch.cat([candles.asinh(), windows[:, 5:] + 0.1 * torch.randn(size, 1, WINDOW)], 1)


def triplets(network: Network, windows: Tensor, closes: Floats) -> Callable[[], Tensor]:
    regimes = scale(np.c_[np.polyfit(range(WINDOW), closes.T, 1)[0], np.diff(closes).std(axis=1)])
    near = KDTree(regimes).query(regimes, k=40, return_distance=False)
    apart = np.abs(near - np.arange(len(near))[:, None]) >= WINDOW
    shapes = scale(closes.astype(np.float64), axis=1)
    unlike = ((shapes[near] - shapes[:, None]) ** 2).sum(axis=2) * (apart & (apart.cumsum(1) <= 20))
    hardest = torch.tensor(near[np.arange(len(near)), unlike.argmax(axis=1)])

    def loss() -> Tensor:
        rows = torch.randint(len(windows), (BATCH,))
        views = torch.cat([windows[rows], augment(windows[rows]), windows[hardest[rows]]])
        anchor, positive, negative = network.project(views).chunk(3)
        gap = (anchor - positive).square().sum(1) - (anchor - negative).square().sum(1)
        return F.relu(gap + 0.2).mean()

    return loss


def embed(rows: Rows, size: int, fit: slice, seed: int, arm: str) -> Floats:
    """Embeds the first `size` rows, with the checkpoint that is best on a tail of `fit`."""
    torch.manual_seed(seed)
    windows, labels = torch.tensor(rows.windows[:size]), rows.labels
    early, late = hold_out(fit.stop, 0.2)
    network = Network(windows[fit], gated=arm == "cnn")
    if arm == "cnn-untrained":
        return network.embed(windows)
    if arm == "cnn":
        loss = prototypes(network, windows[early], torch.tensor(labels[early]))
    else:
        loss = triplets(network, windows[early], rows.log_closes[early])
    optimizer = torch.optim.AdamW(
        network.parameters(), lr=0.01, weight_decay=3 if arm == "cnn" else 0, fused=True
    )
    average = copy.deepcopy(network)
    scored: list[tuple[float, Network]] = []
    for step in range(CHECKPOINTS[-1] + 1):
        if step:
            optimizer.zero_grad()
            torch.autograd.backward(loss())
            optimizer.step()
            with torch.no_grad():
                torch._foreach_lerp_([*average.parameters()], [*network.parameters()], 1 / step)
        if step in CHECKPOINTS:
            features = scale(average.embed(windows[fit]).astype(np.float64))
            probe = LogisticRegression(C=0.01).fit(features[early], labels[early])
            score = log_loss(labels[late], probe.predict_proba(features[late]))
            scored.append((score, copy.deepcopy(average)))
    return min(scored, key=lambda each: each[0])[1].embed(windows)
