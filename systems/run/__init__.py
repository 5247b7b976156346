"""The run. `run.py` is the way in: `start`, `options`, `apply` and `view`."""
