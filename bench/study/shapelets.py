"""Shapelets selected by information gain, with the distances in numba."""

import numba
import numpy as np

from study.rows import WINDOW, Floats, Ints

LENGTHS = (3, 4, 5, 6, 8, 12)
SPLITS = np.array([0.02, 0.04, 0.08, 0.16, 0.3, 0.5, 0.7, 0.9])


@numba.njit(cache=True, fastmath=True)  # type: ignore[untyped-decorator,unused-ignore]
def distances(lanes: Floats, shapes: Floats, channels: Ints, lengths: Ints) -> Floats:
    """[shapelet, (minimum, end), row] from windows laid out [channel, step, row]."""
    rows = lanes.shape[2]
    result = np.full((len(shapes), 2, rows), 1e30, dtype=np.float32)
    for k in range(len(shapes)):
        least, total = result[k, 0], result[k, 1]
        for start in range(WINDOW - lengths[k] + 1):
            total[:] = 0
            for j in range(lengths[k]):
                values, wanted = lanes[channels[k], start + j], shapes[k, j]
                for row in range(rows):
                    total[row] += (values[row] - wanted) ** 2
            for row in range(rows):
                least[row] = min(least[row], total[row])
        result[k] /= lengths[k]
    return result


def embed(windows: Floats, labels: Ints, fit: slice, seed: int) -> Floats:
    random = np.random.default_rng(seed)
    training, count = windows[fit], 1000
    lengths, channels = random.choice(LENGTHS, count), random.integers(6, size=count)
    shapes = np.zeros((count, max(LENGTHS)), dtype=np.float32)
    for k, row in enumerate(random.integers(len(training), size=count)):
        start = random.integers(WINDOW - lengths[k] + 1)
        shapes[k, : lengths[k]] = training[row, channels[k], start : start + lengths[k]]
    found = distances(training.transpose(1, 2, 0).copy(), shapes, channels, lengths)

    size = len(training)
    ordered = np.sort(found, axis=2)
    positive = found[:, :, labels[fit] == 1]
    cuts = [ordered[:, :, int(share * size), None] for share in SPLITS]
    left = np.stack([(found < cut).sum(axis=2) for cut in cuts], axis=2)
    hits = np.stack([(positive < cut).sum(axis=2) for cut in cuts], axis=2)
    entropy = np.zeros(hits.shape)
    for ones, total in ((hits, left), (positive.shape[2] - hits, size - left)):
        share = np.clip(ones / np.maximum(total, 1), 1e-9, 1 - 1e-9)
        entropy -= total * (share * np.log(share) + (1 - share) * np.log(1 - share))
    best = np.argsort(entropy.min(axis=(1, 2)))[:64]

    near = ordered[best, :, int(0.03 * size), None] + 1e-9
    kept = distances(windows.transpose(1, 2, 0).copy(), shapes[best], channels[best], lengths[best])
    features: Floats = np.concatenate([kept, np.exp(-kept / near)]).reshape(-1, len(windows)).T
    return features
