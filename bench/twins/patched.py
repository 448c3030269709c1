"""The patched CNN in eager PyTorch, from a panel's per-bar measures onwards."""

from collections.abc import Iterator
from itertools import cycle

import torch
import torch.nn.functional as F
from torch import Tensor

from twins.networks import Weights
from twins.twin import Arrays, Twin

LENGTH = 256
PATCH = 8
BLOCKS = 4


def batches(arrays: Arrays) -> Iterator[tuple[Tensor, Tensor]]:
    """Standardised windows [batch, time, channel] and their classes, without end."""
    measures = torch.tensor(arrays["measures"])
    means, factors = torch.tensor(arrays["means"]), torch.tensor(arrays["factors"])
    channels = measures.size(1)
    windows = measures.flatten().unfold(0, LENGTH * channels, channels)
    for draw in cycle(torch.tensor(arrays["draws"])):
        ends, units, usual_volumes = draw[:, 0].long(), draw[:, 1:2], draw[:, 2:3]
        raw = windows.index_select(0, ends - (LENGTH - 1))
        scaled = raw / units
        # Several times faster than torch.asinh, which is not vectorised.
        size = scaled.square().add_(1).sqrt_().add_(scaled.abs()).log_()
        x = size.copysign_(scaled).view(-1, LENGTH, channels)
        x[:, :, -1] = raw.view_as(x)[:, :, -1] - usual_volumes
        yield x.sub_(means).mul_(factors), ends % 5


def embed(w: Weights, windows: Tensor) -> Tensor:
    x = w.linear("input", windows.view(len(windows), LENGTH // PATCH, -1)).transpose(1, 2)
    for block in range(BLOCKS):
        dilation = 2**block
        h = F.leaky_relu(w.conv(f"block{block}.first", F.pad(x, (2 * dilation, 0)), dilation))
        x = x + F.leaky_relu(w.conv(f"block{block}.second", F.pad(h, (2 * dilation, 0)), dilation))
    return torch.cat([x.mean(dim=2), x[:, :, -1]], dim=1)


def step(arrays: Arrays) -> Twin:
    w, source = Weights(arrays), batches(arrays)

    def loss() -> Tensor:
        windows, classes = next(source)
        vectors = F.normalize(w.linear("projection", embed(w, windows)))
        logits = vectors @ F.normalize(w["classes.prototypes"], dim=0) / 0.4
        return F.cross_entropy(logits, classes)

    return w.training(loss, rate=0.003, decay=0.1)


def inference(arrays: Arrays) -> Twin:
    w, source = Weights(arrays), batches(arrays)

    def run() -> Tensor:
        with torch.inference_mode():
            return embed(w, next(source)[0])

    return lambda: run().numpy()
