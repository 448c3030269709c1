"""The features of EWMA and GARCH."""

import numpy as np
from scipy.optimize import minimize

from study.rows import HORIZON, Doubles, Floats
from volatility.market import Market

GARCH_ROWS = 30_000
LAGS = 255


def log_size(squares: Floats | Doubles) -> Floats:
    return np.asarray(np.log(np.sqrt(squares) + 0.05), np.float32)[:, None]


def ewma(market: Market) -> Floats:
    return log_size(0.06 * market.decayed_squares(0.94, np.arange(len(market.rows))))


def garch(market: Market) -> Floats:
    """GARCH(1,1) by maximum likelihood; each symbol reverts to its trailing year's variance."""
    level = (np.exp(market.bar_context[market.rows.bar, 7].astype(np.float64)) - 0.05) ** 2
    early = market.positions("train")
    sample = early[np.linspace(0, len(early) - 1, GARCH_ROWS).astype(int)]
    bars = market.rows.bar.to_numpy()[sample]
    returns = market.returns[bars[:, None] - np.arange(LAGS + 1)] / market.units[bars, None]
    latest, before = returns[:, 0] ** 2, returns[:, 1:] ** 2
    start = before.mean(axis=1, dtype=np.float64)

    def loss(parameters: Doubles) -> float:
        omega, alpha, beta = parameters
        news = before @ (beta ** np.arange(LAGS)).astype(np.float32)
        variance = omega / (1 - beta) * start + alpha * news + 1e-4
        return float(np.mean(np.log(variance) + latest / variance))

    bounds = [(1e-4, 1), (1e-4, 1), (0, 0.99)]
    omega, alpha, beta = minimize(loss, [0.1, 0.1, 0.8], method="Nelder-Mead", bounds=bounds).x
    news = market.decayed_squares(beta, np.arange(len(level)))
    variance, total = omega / (1 - beta) * level + alpha * news, np.zeros(len(level))
    for _ in range(HORIZON):
        total += variance
        variance = omega * level + min(1, alpha + beta) * variance
    return log_size(total / HORIZON)
