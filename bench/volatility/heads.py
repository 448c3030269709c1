"""Ridge under a budget of six."""

from collections.abc import Callable

import numpy as np

from study.rows import Floats, Ints

PENALTIES = np.logspace(1, 7, 6).tolist()

Model = Callable[[Floats], Floats]


def scaler(x: Floats) -> Model:
    """Standardises, and holds each feature near its training range."""
    mean, deviation = x.mean(axis=0), x.std(axis=0) + np.float32(1e-12)
    reach = np.maximum(5, np.abs(x - mean).max(axis=0) / deviation)
    return lambda rows: np.clip((rows - mean) / deviation, -reach, reach)


def ridges(x: Floats, y: Floats, penalties: list[float]) -> list[Model]:
    scale = scaler(x)
    z = scale(x).astype(np.float64)
    gram, pull = z.T @ z, z.T @ (y - y.mean())

    def model(penalty: float) -> Model:
        slopes = np.linalg.solve(gram + penalty * np.eye(len(gram)), pull).astype(np.float32)
        return lambda rows: scale(rows) @ slopes + y.mean()

    return [model(penalty) for penalty in penalties]


def tune(x: Floats, y: Floats, early: Ints, held: Ints, size: int) -> Floats:
    """Every row's prediction by the best trial, refitted on the first `size` rows."""
    trials = ridges(x[early], y[early], PENALTIES)
    best = int(np.argmin([np.mean((model(x[held]) - y[held]) ** 2) for model in trials]))
    return ridges(x[:size], y[:size], [PENALTIES[best]])[0](x)
