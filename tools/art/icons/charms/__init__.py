"""Pale, bold objects that also read in the row of worn charms."""
