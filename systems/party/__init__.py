"""Fights between a party and its enemies, with no board. `fight.py` is the way in: `quote`, `orders` and `apply`."""
