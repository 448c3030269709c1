"""Ridge and boosted trees under a budget of six, and the correction of a fused arm."""

from collections.abc import Callable

import numpy as np
import xgboost

from study.rows import Doubles, Floats, Ints

PENALTIES = np.logspace(1, 7, 6)
TREES = np.geomspace(10, 300, 6).round().astype(int)
BOOSTING = {
    "nthread": 1,
    "max_bin": 64,
    "max_depth": 4,
    "eta": 0.08,
    "min_child_weight": 40,
    "lambda": 100,
}
STEPS = (0, 0.25, 0.5, 0.75, 1)

Model = Callable[[Floats], Floats]


def scaler(x: Floats) -> Model:
    """Standardises, and holds each feature near its training range."""
    mean, deviation = x.mean(axis=0), x.std(axis=0) + np.float32(1e-12)
    reach = np.maximum(5, np.abs(x - mean).max(axis=0) / deviation)
    return lambda rows: np.clip((rows - mean) / deviation, -reach, reach)


def solve(x: Doubles, y: Floats | Doubles, penalty: float) -> Doubles:
    return np.asarray(np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1]), x.T @ y), np.float64)


def ridges(x: Floats, y: Floats, trials: list[int]) -> list[Model]:
    scale = scaler(x)
    z = scale(x).astype(np.float64)
    gram, pull = z.T @ z, z.T @ (y - y.mean())

    def model(penalty: float) -> Model:
        slopes = np.linalg.solve(gram + penalty * np.eye(len(gram)), pull).astype(np.float32)
        return lambda rows: scale(rows) @ slopes + y.mean()

    return [model(PENALTIES[trial]) for trial in trials]


def forests(x: Floats, y: Floats, trials: list[int]) -> list[Model]:
    """The trials share one fit."""
    data = xgboost.QuantileDMatrix(x, y, max_bin=64, nthread=1)
    booster = xgboost.train(BOOSTING, data, int(TREES[trials].max()))

    def model(trees: int) -> Model:
        return lambda rows: booster.inplace_predict(rows, iteration_range=(0, trees))

    return [model(int(TREES[trial])) for trial in trials]


HEADS = {"ridge": ridges, "boosted-trees": forests}


def tune(head: str, x: Floats, y: Floats, early: Ints, held: Ints, size: int) -> list[Floats]:
    """The best trial's predictions for the first `size` rows, and its refit's for all."""
    trials = HEADS[head](x[early], y[early], [*range(6)])
    best = int(np.argmin([np.mean((model(x[held]) - y[held]) ** 2) for model in trials]))
    return [trials[best](x[:size]), HEADS[head](x[:size], y[:size], [best])[0](x)]


def correction(own: Floats, added: Floats, errors: Floats, rows: Ints) -> Floats:
    """A ridge fit of some rows' errors on what is new in the added features, for all rows."""
    x = np.c_[scaler(own[rows])(own), np.ones(len(own), np.float32)]
    e = scaler(added[rows])(added)
    known = x[rows].astype(np.float64)
    explained = solve(known, e[rows], 1)
    slopes = solve(e[rows] - known @ explained, errors, 75 * e.shape[1])
    change: Floats = e @ slopes.astype(np.float32) - x @ (explained @ slopes).astype(np.float32)
    return change


def fuse(
    own: Floats, added: Floats, base: list[Floats], y: Floats, early: Ints, held: Ints
) -> Floats:
    trial, final = base
    size = len(trial)
    change = correction(own[:size], added[:size], (y[:size] - trial)[early], early)[held]
    step = min(STEPS, key=lambda s: float(np.mean((trial[held] + s * change - y[held]) ** 2)))
    return final + step * correction(own, added, (y - final)[:size], np.arange(size))
