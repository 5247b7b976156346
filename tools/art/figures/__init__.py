"""One figure to a file, each facing right on a 1000 x 1000 sheet."""
