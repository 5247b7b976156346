"""Pictures of every screen, figure and effect, for `spiritboard screenshot`."""
