"""Logistic and calibrated SVM heads under a budget of six, and their stacking."""

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from study.rows import Doubles, Floats, Ints, hold_out

PENALTIES = {"logistic": np.logspace(-5, 0, 6), "linear-svm": np.logspace(-6, -1, 6)}


def logits(head: str, c: float, x: Floats, y: Ints, unseen: Floats) -> Doubles:
    if head == "logistic":
        return np.asarray(LogisticRegression(C=c).fit(x, y).decision_function(unseen), np.float64)

    def margins(rows: slice, on: Floats) -> Doubles:
        model = LinearSVC(C=c, dual=False, tol=0.01).fit(x[rows], y[rows])
        spread = model.decision_function(x[rows]).std()
        return np.asarray(model.decision_function(on) / spread, np.float64)[:, None]

    early, late = hold_out(len(x), 0.25)
    link = LogisticRegression().fit(margins(early, x[late]), y[late])
    return np.asarray(link.decision_function(margins(slice(None), unseen)), np.float64)


def loss(z: Doubles, y: Ints) -> float:
    return float(np.mean(np.logaddexp(0, z) - y * z))


def weights(branches: Doubles, y: Ints) -> Doubles:
    count = branches.shape[1]
    if count == 1:
        return np.ones(1)
    found = minimize(
        lambda w: loss(branches @ w, y),
        np.full(count, 1 / count),
        bounds=[(0, 1)] * count,
        constraints={"type": "eq", "fun": lambda w: w.sum() - 1},
    )
    return np.asarray(found.x, np.float64)


class Branch:
    """One embedding of a fold. Each head is fitted once, however many arms need it."""

    def __init__(self, features: Floats, labels: Ints, stages: list[tuple[slice, slice]]) -> None:
        self.stages = []
        for fit, unseen in stages:
            scaler = StandardScaler().fit(features[fit])
            x, later = scaler.transform(features[fit]), scaler.transform(features[unseen])
            self.stages.append((x, labels[fit], later))
        self.known: dict[tuple[int, str, float], Doubles] = {}

    def predict(self, stage: int, head: str, c: float) -> Doubles:
        if (stage, head, c) not in self.known:
            self.known[stage, head, c] = logits(head, c, *self.stages[stage])
        return self.known[stage, head, c]


def tune(branches: list[Branch], head: str, validation: Ints) -> Doubles:
    """The test logits of the trial that is best on the validation rows, refitted."""
    trials = []
    for c in PENALTIES[head]:
        z = np.stack([branch.predict(0, head, c) for branch in branches], axis=1)
        shares = weights(z, validation)
        trials.append((loss(z @ shares, validation), c, shares))
    _, c, shares = min(trials, key=lambda trial: trial[0])
    return np.stack([branch.predict(1, head, c) for branch in branches], axis=1) @ shares
