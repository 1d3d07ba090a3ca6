"""What `run.py` and the build hook do. It runs before any install: standard library only."""
