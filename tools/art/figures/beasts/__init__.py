"""Living creatures, one to a file."""
