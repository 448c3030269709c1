"""The default `glad` forecaster on a table of series, against a twin in PyTorch."""
