"""Fights between a party and its enemies, with no board. `fight.py` is the way in: `legal_actions` and `apply`."""
