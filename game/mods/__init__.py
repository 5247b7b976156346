"""Reads content from JSON into a checked `Catalog`. The base game is read as any mod would be."""
