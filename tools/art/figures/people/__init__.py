"""Summoners, opponents, generals and keepers, one to a file."""
