"""Measurements of speed and strength. Run one as `python -m benchmarks.NAME`."""
