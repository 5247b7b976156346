"""Agents. Each sees one seat's view and its legal actions, and nothing else."""
