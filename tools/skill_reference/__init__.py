"""Writes docs/skills.md from the tables that the mod loader itself reads by."""
