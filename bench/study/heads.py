"""Logistic and calibrated SVM heads under a budget of six, and the correction of a fused arm."""

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from study.rows import Doubles, Floats, Ints, hold_out

PENALTIES = {"logistic": np.logspace(-5, 0, 6), "linear-svm": np.logspace(-6, -1, 6)}
STEPS = (0.25, 0.5, 0.75, 1)

# The rows to fit on, and those to predict.
Stage = tuple[slice | Ints, slice]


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


class Branch:
    """One embedding of a fold. Each head is fitted once, however many arms need it."""

    def __init__(self, features: Floats, labels: Ints, stages: list[Stage]) -> None:
        """The first stage is the validation and the last the test; any others are inner folds."""
        self.stages, self.unseen_labels = [], [labels[unseen] for _, unseen in stages]
        for fit, unseen in stages:
            scaler = StandardScaler().fit(features[fit])
            x, later = scaler.transform(features[fit]), scaler.transform(features[unseen])
            self.stages.append((x, labels[fit], later))
        self.known: dict[tuple[int, str, float], tuple[Doubles, Doubles]] = {}

    def predict(self, stage: int, head: str, c: float) -> tuple[Doubles, Doubles]:
        """The logits of a stage's own rows, and of its unseen ones."""
        if (stage, head, c) not in self.known:
            x, y, later = self.stages[stage]
            both = logits(head, c, x, y, np.concatenate([x, later]))
            self.known[stage, head, c] = both[: len(x)], both[len(x) :]
        return self.known[stage, head, c]

    def best(self, head: str) -> float:
        held = np.concatenate(self.unseen_labels[:-1])

        def held_out(c: float) -> float:
            stages = range(len(self.stages) - 1)
            return loss(np.concatenate([self.predict(s, head, c)[1] for s in stages]), held)

        return float(min(PENALTIES[head], key=held_out))


def correction(base: Branch, added: list[Branch], stage: int, fitted: Doubles) -> Doubles:
    """A ridge fit of the base's errors on what is new in the added features, for unseen rows."""
    own, y, own_later = base.stages[stage]
    x, x_later = (np.c_[rows, np.ones(len(rows))] for rows in (own, own_later))
    e = np.hstack([branch.stages[stage][0] for branch in added])
    e_later = np.hstack([branch.stages[stage][2] for branch in added])
    p = expit(fitted)
    w = np.maximum(p * (1 - p), 0.001)[:, None]
    explained = np.linalg.solve(x.T @ (w * x) + np.eye(x.shape[1]), x.T @ (w * e))
    new = e - x @ explained
    penalty = 15 * e.shape[1] * np.eye(e.shape[1])
    slopes = np.linalg.solve(new.T @ (w * new) + penalty, new.T @ (y - p))
    return np.asarray((e_later - x_later @ explained) @ slopes, np.float64)


def tune(branches: list[Branch], head: str) -> Doubles:
    """The test logits of the first branch's best trial, refitted, and corrected by the others."""
    base, *added = branches
    c = base.best(head)
    fitted, test = base.predict(-1, head, c)
    if not added:
        return test
    early, held = base.predict(0, head, c)
    change = correction(base, added, 0, early)
    step = min(STEPS, key=lambda s: loss(held + s * change, base.unseen_labels[0]))
    return test + step * correction(base, added, -1, fitted)
