"""Playing scenarios: the introduction, tales, endings and collections. `player.py` is the way in."""
