"""The `spiritboard` command. Only `play.py` reaches the window, and only when it is run."""
