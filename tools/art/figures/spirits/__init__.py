"""The spirits, one to a file."""
