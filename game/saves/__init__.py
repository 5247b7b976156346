"""The player's files: the run, the profile and the settings."""
