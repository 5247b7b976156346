"""Composes everything under assets/sounds from seeds. See docs/sound.md."""
