"""The default study of realised volatility on a large panel, in PyTorch and NumPy."""
