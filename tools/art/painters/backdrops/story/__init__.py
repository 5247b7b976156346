"""The introduction and the endings. Text is set from x 560 on, so that side stays dark and quiet."""
