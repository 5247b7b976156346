"""The manual is true: what it shows is loaded and run."""
