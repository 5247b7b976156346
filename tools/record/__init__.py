"""Films the real game, played through real X input."""
