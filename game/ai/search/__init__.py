"""The `adept` and `master` agents, which try their moves in an imagined battle, by the real systems."""
