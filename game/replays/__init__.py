"""What was done in a run: the log that a session keeps, the replay file made from it, and playing that back."""
