"""The screen of the board core."""
