"""The default `glad` forecaster in PyTorch. Paths are scaled so that the last value is 0."""

import copy
import math

import torch
from torch import Tensor, nn
from torch.nn import functional

PATCHES, WIDTH, HALF, CALENDAR = 12, 32, 16, 4
QUEUE, TEMPERATURE, MOMENTUM = 256, 0.07, 0.999


class Trunk(nn.Module):
    """The backbone and its global branch. At twelve steps ProbSparse attention is full."""

    position: Tensor

    def __init__(self, patch: int) -> None:
        super().__init__()
        self.embed = nn.Conv1d(patch + CALENDAR, WIDTH, 3, padding=1, padding_mode="circular")
        angle = torch.arange(PATCHES)[:, None] / 10_000 ** (torch.arange(0, WIDTH, 2) / WIDTH)
        self.register_buffer("position", torch.stack([angle.sin(), angle.cos()], 2).flatten(1))
        self.layers = nn.Sequential(
            *[
                nn.TransformerEncoderLayer(WIDTH, 4, 2 * WIDTH, 0.0, "gelu", batch_first=True)
                for _ in range(2)
            ],
            nn.LayerNorm(WIDTH),
        )
        self.taps = nn.ParameterList([nn.Conv1d(WIDTH, HALF, k).weight for k in (1, 2, 4, 8)])
        self.bias = nn.Parameter(torch.zeros(HALF))

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor]:
        encoded = self.layers(self.embed(patches.transpose(1, 2)).transpose(1, 2) + self.position)
        # As in GLAD, the experts run as one convolution with their mean taps.
        taps = torch.stack([functional.pad(w, (8 - w.shape[2], 0)) for w in self.taps]).mean(0)
        causal = functional.pad(encoded.transpose(1, 2), (7, 0))
        return encoded, functional.conv1d(causal, taps, self.bias).transpose(1, 2)


class Glad(nn.Module):
    def __init__(self, window: int, horizon: int) -> None:
        super().__init__()
        self.trunk = Trunk(window // PATCHES)
        bins, bound = PATCHES // 2 + 1, (WIDTH * HALF) ** -0.5
        self.fourier = nn.Parameter(torch.empty(bins, WIDTH, HALF, 2).uniform_(-bound, bound))
        self.offset = nn.Parameter(torch.empty(bins, HALF, 2).uniform_(-bound, bound))
        self.paths = nn.ModuleList([nn.Linear(PATCHES * HALF, horizon) for _ in range(2)])
        for weight in self.paths.parameters():
            nn.init.zeros_(weight)

    @staticmethod
    def patches(past: Tensor, calendar: Tensor) -> tuple[Tensor, Tensor]:
        """The backbone's input, and each window's own deviation."""
        size, mean = torch.std_mean(past, 1, correction=0, keepdim=True)
        size = size.clamp(min=1e-3)
        return torch.cat([((past - mean) / size).view(len(past), PATCHES, -1), calendar], 2), size

    def forward(self, patches: Tensor, size: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """Each branch's output, and its path."""
        encoded, slow = self.trunk(patches)
        spectrum = torch.einsum(
            "bfi,fio->bfo", torch.fft.rfft(encoded, dim=1), torch.view_as_complex(self.fourier)
        )
        fast = torch.fft.irfft(spectrum + torch.view_as_complex(self.offset), PATCHES, dim=1)
        branches = [slow, fast]
        paths = [
            path(own.flatten(1)) * size for path, own in zip(self.paths, branches, strict=True)
        ]
        return branches, paths


def augmented(x: Tensor) -> Tensor:
    """Scale, shift and jitter, each for half of the rows."""
    rows, _, channels = x.shape
    chosen = 0.5 * (torch.rand(3, rows, 1, 1) < 0.5)
    scale, shift = torch.randn(2, rows, 1, channels)
    moved: Tensor = x * (1 + chosen[0] * scale) + chosen[1] * shift
    return moved + chosen[2] * torch.randn_like(x)


def edited(spectrum: Tensor) -> Tensor:
    """Each channel loses one frequency, or has a weak one raised to half of the strongest."""
    amplitude = spectrum.abs()
    level = amplitude.amax(1, keepdim=True) / 2
    adds = torch.rand_like(level) < 0.5
    draws = torch.rand_like(amplitude) * (~adds | (amplitude < level))
    chosen = (draws == draws.amax(1, keepdim=True)) & (draws > 0)
    return spectrum * torch.where(chosen, adds * level / amplitude.clamp(min=1e-6), 1.0)


def across_rows(first: Tensor, second: Tensor, overlaps: Tensor) -> Tensor:
    """At each frequency, each row must find its other view."""
    both = torch.cat([first, second]).transpose(0, 1)
    partner = torch.arange(2 * len(first)).roll(len(first))
    hidden = overlaps.repeat(2, 2).scatter(1, partner[:, None], False)
    logits = (both @ both.transpose(1, 2)).masked_fill(hidden, -math.inf)
    return functional.cross_entropy(logits.flatten(0, 1), partner.repeat(len(both)))


class Contrast(nn.Module):
    """MoCo on the global branch, and amplitude and phase on the local one."""

    def __init__(self, trunk: Trunk, window: int) -> None:
        super().__init__()
        self.window = window
        self.head = nn.Sequential(nn.Linear(HALF, HALF), nn.ReLU(), nn.Linear(HALF, HALF))
        self.key_trunk = copy.deepcopy(trunk).requires_grad_(False)
        self.key_head = copy.deepcopy(self.head).requires_grad_(False)
        self.followed = [*trunk.parameters(), *self.head.parameters()]
        self.followers = [*self.key_trunk.parameters(), *self.key_head.parameters()]
        self.keys = functional.normalize(torch.randn(QUEUE, HALF))
        self.key_ends = torch.full((QUEUE,), -window)

    def forward(self, patches: Tensor, slow: Tensor, fast: Tensor, ends: Tensor) -> Tensor:
        step = int(torch.randint(PATCHES, ()))
        query = functional.normalize(self.head(augmented(slow)[:, step]))
        with torch.no_grad():
            torch._foreach_lerp_(tuple(self.followers), tuple(self.followed), 1 - MOMENTUM)
            keyed = augmented(self.key_trunk(patches)[1])
            key = functional.normalize(self.key_head(keyed[:, step]))
        near = (ends[:, None] - self.key_ends).abs() < self.window
        rivals = (query @ self.keys.T).masked_fill(near, -math.inf)
        logits = torch.cat([(query * key).sum(1, keepdim=True), rivals], 1) / TEMPERATURE
        moco = functional.cross_entropy(logits, torch.zeros_like(ends))
        self.keys = torch.cat([key, self.keys])[:QUEUE]
        self.key_ends = torch.cat([ends, self.key_ends])[:QUEUE]

        clean = torch.fft.rfft(functional.normalize(fast, dim=2), dim=1)
        other = edited(clean) + 1e-6
        overlaps = (ends[:, None] - ends).abs() < self.window
        amplitude = across_rows(clean.abs(), other.abs(), overlaps)
        return moco + 0.0005 * (amplitude + across_rows(clean.angle(), other.angle(), overlaps)) / 2
