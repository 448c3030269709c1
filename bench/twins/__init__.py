"""The Python side of each comparison, under the name that glad.bench.Worker gives the Java side."""

from collections.abc import Callable

from twins import networks, patched, transforms, tuning
from twins.twin import Arrays, Twin

TWINS: dict[str, Callable[[Arrays], Twin]] = {
    "cnn-step": networks.cnn_step,
    "transformer-step": networks.transformer_step,
    "ts2vec-step": networks.ts2vec_step,
    "cnn-inference": networks.cnn_inference,
    "patched-step": patched.step,
    "patched-inference": patched.inference,
    "logistic-tuning": tuning.logistic,
    "rdst-long": transforms.rdst,
    "rdst-short": transforms.rdst,
    "minirocket-long": transforms.minirocket,
    "minirocket-short": transforms.minirocket,
}
