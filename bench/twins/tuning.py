"""A search over the cost of logistic regression, with scikit-learn's fastest solver."""

import sys
import time
from functools import partial

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from twins.twin import Arrays, Twin

# liblinear, sag and saga take many times longer than any of these.
SOLVERS = ("lbfgs", "newton-cg", "newton-cholesky")


def held_out_losses(arrays: Arrays, solver: str) -> list[float]:
    """In float32, each trial starting from the one before, which GLAD's may not."""
    cut, features, labels = int(arrays["fitRows"][0]), arrays["features"], arrays["labels"]
    scaler = StandardScaler()
    early, late = scaler.fit_transform(features[:cut]), scaler.transform(features[cut:])
    model = LogisticRegression(solver=solver, warm_start=True, max_iter=1000)
    losses = []
    for cost in arrays["costs"]:
        scores = model.set_params(C=float(cost)).fit(early, labels[:cut]).decision_function(late)
        losses.append(float(np.mean(np.logaddexp(0, scores) - labels[cut:] * scores)))
    return losses


def logistic(arrays: Arrays) -> Twin:
    seconds = {}
    for solver in SOLVERS:
        start = time.process_time()
        held_out_losses(arrays, solver)
        seconds[solver] = round(time.process_time() - start, 2)
    print(f"scikit-learn's solvers, CPU seconds: {seconds}", file=sys.stderr)
    return partial(held_out_losses, arrays, min(seconds, key=seconds.__getitem__))
