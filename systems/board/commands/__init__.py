"""One system for each thing that a seat can do on the board."""
