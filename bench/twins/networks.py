"""The networks in eager PyTorch, each in PyTorch's own layouts and with its fused operations."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from twins.twin import Arrays, Twin


class Weights:
    """The Java side's parameters, with their axes reversed into PyTorch's order."""

    def __init__(self, arrays: Arrays) -> None:
        self.tensors = {
            name: torch.tensor(values.T.copy(), requires_grad=True)
            for name, values in arrays.items()
            if "." in name
        }

    def __getitem__(self, name: str) -> Tensor:
        return self.tensors[name]

    def has(self, layer: str) -> bool:
        return f"{layer}.weight" in self.tensors

    def linear(self, layer: str, x: Tensor) -> Tensor:
        return F.linear(x, self[f"{layer}.weight"], self[f"{layer}.bias"])

    def conv(self, layer: str, x: Tensor, dilation: int = 1, padding: int = 0) -> Tensor:
        weight = self[f"{layer}.weight"]
        if f"{layer}.gain" in self.tensors:
            weight = torch._weight_norm(weight, self[f"{layer}.gain"].view(-1, 1, 1))
        return F.conv1d(x, weight, self[f"{layer}.bias"], padding=padding, dilation=dilation)

    def norm(self, layer: str, x: Tensor) -> Tensor:
        return F.layer_norm(x, x.shape[-1:], self[f"{layer}.gain"], self[f"{layer}.bias"])

    def training(self, loss: Callable[[], Tensor], rate: float = 1e-4, decay: float = 0) -> Twin:
        optimizer = torch.optim.AdamW(self.tensors.values(), lr=rate, weight_decay=decay)

        def step() -> float:
            optimizer.zero_grad()
            value = loss()
            torch.autograd.backward(value)
            optimizer.step()
            return value.item()

        return step


def causal_cnn(w: Weights, x: Tensor) -> Tensor:
    block = 0
    while w.has(f"{block}.first"):
        dilation = 2**block
        h = F.leaky_relu(w.conv(f"{block}.first", F.pad(x, (2 * dilation, 0)), dilation))
        h = F.leaky_relu(w.conv(f"{block}.second", F.pad(h, (2 * dilation, 0)), dilation))
        x = h + (w.conv("skip", x) if block == 0 else x)
        block += 1
    return w.linear("head", x.max(dim=2).values)


def channels_first(arrays: Arrays) -> Tensor:
    return torch.tensor(arrays["windows"]).transpose(1, 2).contiguous()


def cnn_step(arrays: Arrays) -> Twin:
    w, x = Weights(arrays), channels_first(arrays)

    def loss() -> Tensor:
        anchor, positive, negative = causal_cnn(w, x).chunk(3)
        gap = (anchor - positive).square().sum(1) - (anchor - negative).square().sum(1)
        return F.softplus(gap + 0.2).mean()

    return w.training(loss)


def cnn_inference(arrays: Arrays) -> Twin:
    w, x = Weights(arrays), channels_first(arrays)

    def embed() -> Tensor:
        with torch.inference_mode():
            return causal_cnn(w, x)

    return lambda: embed().numpy()


def transformer_step(arrays: Arrays) -> Twin:
    w = Weights(arrays)
    windows, targets = torch.tensor(arrays["windows"]), torch.tensor(arrays["targets"])

    def loss() -> Tensor:
        x = w.linear("embedding", windows)
        for layer in range(3):
            q, k, v = (
                w.linear(f"{layer}.{name}", x).view(*x.shape[:2], 8, -1).transpose(1, 2)
                for name in ("query", "key", "value")
            )
            attended = F.scaled_dot_product_attention(q, k, v).transpose(1, 2).flatten(2)
            x = w.norm(f"{layer}.attended", x + w.linear(f"{layer}.output", attended))
            hidden = F.gelu(w.linear(f"{layer}.widen", x))
            x = w.norm(f"{layer}.fed", x + w.linear(f"{layer}.narrow", hidden))
        return F.mse_loss(w.linear("head", x[:, -1]), targets)

    return w.training(loss)


def pair_loss(first: Tensor, second: Tensor) -> Tensor:
    """Two views of [group, item, channel]: each item must pick out its other view."""
    z = torch.cat([first, second], dim=1)
    count = z.size(1)
    scores = (z @ z.transpose(1, 2)).masked_fill(torch.eye(count, dtype=torch.bool), -torch.inf)
    targets = torch.arange(count).roll(count // 2).repeat(z.size(0))
    return F.cross_entropy(scores.flatten(0, 1), targets)


def ts2vec_step(arrays: Arrays) -> Twin:
    w, windows = Weights(arrays), torch.tensor(arrays["windows"])

    def loss() -> Tensor:
        x = w.linear("embedding", windows).transpose(1, 2)
        for block in range(11):
            dilation = 2**block
            h = w.conv(f"{block}.first", F.gelu(x), dilation, dilation)
            h = w.conv(f"{block}.second", F.gelu(h), dilation, dilation)
            x = h + (w.conv("skip", x) if block == 10 else x)
        levels: list[Tensor] = []
        while True:
            first, second = x.transpose(1, 2).chunk(2)
            level = pair_loss(first.transpose(0, 1), second.transpose(0, 1))
            if x.size(2) == 1:
                return torch.stack([*levels, level]).mean() / 2
            levels.append(level + pair_loss(first, second))
            x = F.max_pool1d(x, 2)

    return w.training(loss)
