"""The parts of `python -m tools.bench_frame`. Each measures the game and its yardstick in one run."""
