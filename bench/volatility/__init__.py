"""The default study of realised volatility on a large panel, in PyTorch, NumPy and XGBoost."""
