"""The base game as JSON. A package only so that the wheel carries it."""
