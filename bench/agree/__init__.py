"""Checks of GLAD's numbers against independent computations."""
