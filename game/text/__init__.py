"""Words for players: the translation table, and text generated from skills and events."""
