"""Paints the pictures and prepares the fonts under assets/. Read STYLE.md before adding one."""
