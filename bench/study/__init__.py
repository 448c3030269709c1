"""The README's study in NumPy, numba, PyTorch and scikit-learn."""
