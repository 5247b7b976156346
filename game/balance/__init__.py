"""The balance report: many games played by agents, and what they show against the targets."""
