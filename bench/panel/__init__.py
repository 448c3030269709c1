"""Whole studies of a large panel: against release 0.1.0, Python, one thread, and a larger panel."""
