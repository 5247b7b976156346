"""The board battle. `battle.py` is the way in: `legal_actions`, `quote` and `apply`."""
