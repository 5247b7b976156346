"""Card pictures, one to a file in `items/`, `spells/` and `charms/`, and the families of small marks."""
