"""Small scenes on night, lit by ghost-fire."""
