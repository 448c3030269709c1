"""What a twin is."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

# The Java side's data and initial weights, by name, in its shapes.
Arrays = dict[str, NDArray[np.float32]]

# Does the work once, and returns the values that the Java side returns.
Twin = Callable[[], ArrayLike]
