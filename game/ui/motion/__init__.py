"""Animation that any screen can use. Nothing here knows of a board."""
