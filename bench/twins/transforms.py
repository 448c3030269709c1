"""RDST and MiniRocket in numba. Arrays are [steps * LANES], with one window in each lane."""

from collections.abc import Callable
from itertools import combinations
from typing import TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from twins.twin import Arrays, Twin

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., object])

LANES = 64
LENGTH = 11
KERNELS = 84


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(fastmath=True, error_model="numpy")(function))


def interleave(windows: Floats) -> Floats:
    """[count, steps, channels] as [blocks, channels, steps * LANES]."""
    _, steps, channels = windows.shape
    blocks = windows.reshape(-1, LANES, steps, channels).transpose(0, 3, 2, 1)
    return np.ascontiguousarray(blocks).reshape(-1, channels, steps * LANES)


@compiled
def write_rows(features: Floats, rows: Floats) -> None:
    for first in range(0, len(features), 64):
        for lane in range(LANES):
            row, band = rows[lane, first : first + 64], features[first : first + 64]
            for j in range(len(row)):
                row[j] = band[j, lane]


@compiled
def measure_stretches(x: Floats, stride: int, mean: Floats, scale: Floats) -> None:
    mean[:] = 0
    scale[:] = 0
    for j in range(LENGTH):
        tap = x[j * stride :]
        for i in range(len(mean)):
            mean[i] += tap[i] * np.float32(1 / LENGTH)
    for j in range(LENGTH):
        tap = x[j * stride :]
        for i in range(len(mean)):
            scale[i] += (tap[i] - mean[i]) * (tap[i] - mean[i])
    for i in range(len(mean)):
        scale[i] = np.sqrt(np.float32(LENGTH) / scale[i]) if scale[i] > 1e-9 else np.float32(0)


@compiled
def add_distances(
    x: Floats, stride: int, taps: Floats, mean: Floats, scale: Floats, profile: Floats
) -> None:
    t0, t1, t2, t3, t4, t5, t6, t7, t8, t9, t10 = taps
    x1, x2, x3, x4 = x[stride:], x[2 * stride :], x[3 * stride :], x[4 * stride :]
    x5, x6, x7 = x[5 * stride :], x[6 * stride :], x[7 * stride :]
    x8, x9, x10 = x[8 * stride :], x[9 * stride :], x[10 * stride :]
    for i in range(len(profile)):
        m, s = mean[i], scale[i]
        profile[i] += (
            abs((x[i] - m) * s - t0)
            + abs((x1[i] - m) * s - t1)
            + abs((x2[i] - m) * s - t2)
            + abs((x3[i] - m) * s - t3)
            + abs((x4[i] - m) * s - t4)
            + abs((x5[i] - m) * s - t5)
            + abs((x6[i] - m) * s - t6)
            + abs((x7[i] - m) * s - t7)
            + abs((x8[i] - m) * s - t8)
            + abs((x9[i] - m) * s - t9)
            + abs((x10[i] - m) * s - t10)
        )


@compiled
def summarise(profile: Floats, threshold: np.float32, out: Floats) -> None:
    least, first, below = out[0], out[1], out[2]
    least[:] = 1e30
    below[:] = 0
    for step in range(len(profile) // LANES):
        values = profile[step * LANES :]
        for lane in range(len(least)):
            value, known, at = values[lane], least[lane], first[lane]
            first[lane] = np.float32(step) if value < known else at
            least[lane] = min(value, known)
            below[lane] += np.float32(value < threshold)


@compiled
def dilated_shapelets(
    levels: Floats,
    taps: Floats,
    dilations: Ints,
    normalised: Ints,
    thresholds: Floats,
    order: Ints,
) -> Floats:
    blocks, channels, size = levels.shape
    rows = np.empty((blocks, LANES, 3 * len(order)), np.float32)
    features = np.empty((3 * len(order), LANES), np.float32)
    mean, scale = np.empty((channels, size), np.float32), np.empty((channels, size), np.float32)
    zeros, ones = np.zeros(size, np.float32), np.ones(size, np.float32)
    scratch = np.empty(size, np.float32)
    for block in range(blocks):
        measured = 0
        for s in order:
            stride = dilations[s] * LANES
            count = size - (LENGTH - 1) * stride
            profile = scratch[:count]
            profile[:] = 0
            for c in range(channels):
                if not normalised[s]:
                    add_distances(levels[block, c], stride, taps[s, c], zeros, ones, profile)
                    continue
                if stride != measured:
                    measure_stretches(levels[block, c], stride, mean[c, :count], scale[c, :count])
                add_distances(levels[block, c], stride, taps[s, c], mean[c], scale[c], profile)
            measured = stride if normalised[s] else 0
            summarise(profile, thresholds[s], features[3 * s : 3 * s + 3])
        write_rows(features, rows[block])
    return rows.reshape(blocks * LANES, -1)


def rdst(arrays: Arrays) -> Twin:
    windows, thresholds = arrays["windows"], arrays["thresholds"]
    taps = arrays["taps"].reshape(len(thresholds), -1, LENGTH)
    dilations, normalised = (arrays[name].astype(np.int64) for name in ("dilation", "normalised"))
    order = np.lexsort((dilations, normalised))

    def work() -> Floats:
        # Stretches are normalised in two passes, so here the scaled levels serve for both kinds.
        x = interleave((windows - arrays["mean"]) * arrays["factor"])
        rows = dilated_shapelets(x, taps, dilations, normalised, thresholds, order)
        return rows.mean(axis=0)

    return work


@compiled
def add_taps(x: Floats, a: int, b: int, c: int, weight: np.float32, out: Floats) -> None:
    first, second, third = x[a:], x[b:], x[c:]
    for i in range(len(out)):
        out[i] += weight * (first[i] + second[i] + third[i])


@compiled
def shares_above(output: Floats, biases: Floats, out: Floats) -> None:
    steps = len(output) // LANES
    grid = output.reshape(steps, LANES)
    for b in range(len(biases)):
        bias, shares = biases[b], out[b]
        shares[:] = 0
        # Four steps a pass save loads and stores of the counts.
        for step in range(0, steps - 3, 4):
            r0, r1, r2, r3 = grid[step], grid[step + 1], grid[step + 2], grid[step + 3]
            for lane in range(len(shares)):
                shares[lane] += (np.float32(r0[lane] > bias) + np.float32(r1[lane] > bias)) + (
                    np.float32(r2[lane] > bias) + np.float32(r3[lane] > bias)
                )
        for step in range(steps - steps % 4, steps):
            row = grid[step]
            for lane in range(len(shares)):
                shares[lane] += np.float32(row[lane] > bias)
        for lane in range(len(shares)):
            shares[lane] /= np.float32(steps)


@compiled
def random_convolutions(
    x: Floats,
    padding: int,
    positive: Ints,
    dilations: Ints,
    counts: Ints,
    channel_counts: Ints,
    channels: Ints,
    biases: Floats,
) -> Floats:
    blocks, size = len(x), x.shape[2] - 2 * padding * LANES
    rows = np.empty((blocks, LANES, len(biases)), np.float32)
    features = np.empty((len(biases), LANES), np.float32)
    negative, output = np.empty((x.shape[1], size), np.float32), np.empty(size, np.float32)
    for block in range(blocks):
        feature = drawn = 0
        for d in range(len(dilations)):
            stride = dilations[d] * LANES
            at = padding * LANES - 4 * stride
            negative[:] = 0
            for c in range(x.shape[1]):
                for j in range(at, at + 9 * stride, 3 * stride):
                    add_taps(
                        x[block, c], j, j + stride, j + 2 * stride, np.float32(-1), negative[c]
                    )
            for kernel in range(KERNELS):
                a, b, e = positive[kernel] * stride
                output[:] = 0
                for c in channels[drawn : drawn + channel_counts[d * KERNELS + kernel]]:
                    shared, series = negative[c], x[block, c, at:]
                    first, second, third = series[a:], series[b:], series[e:]
                    for i in range(size):
                        output[i] += shared[i] + np.float32(3) * (first[i] + second[i] + third[i])
                drawn += channel_counts[d * KERNELS + kernel]
                edge = (d + kernel) % 2 * 4 * stride
                end = feature + counts[d]
                shares_above(output[edge : size - edge], biases[feature:end], features[feature:end])
                feature = end
        write_rows(features, rows[block])
    return rows.reshape(blocks * LANES, -1)


def minirocket(arrays: Arrays) -> Twin:
    positive = np.array(list(combinations(range(9), 3)))
    dilations, counts, channel_counts, channels = (
        arrays[name].astype(np.int64)
        for name in ("dilations", "features", "channelCounts", "channels")
    )
    padding = 4 * int(dilations.max())

    def work() -> Floats:
        scaled = (arrays["windows"] - arrays["mean"]) * arrays["factor"]
        x = interleave(np.pad(scaled, ((0, 0), (padding, padding), (0, 0))))
        rows = random_convolutions(
            x, padding, positive, dilations, counts, channel_counts, channels, arrays["biases"]
        )
        return rows.mean(axis=0)

    return work
