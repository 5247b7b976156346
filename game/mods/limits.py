"""What a mod may not exceed. Each is far above real use, and past it a file or a card is refused at once."""

MB = 2**20

LARGEST_FILE = 16 * MB
LARGEST_MOD = 256 * MB
"""Unpacked."""
MOST_FILES = 10_000
LARGEST_PICTURE_SIDE = 4096
DEEPEST_NESTING = 40
LARGEST_FIGURE = 100_000
LARGEST_RATIO = 100
MOST_BLOWS = 100
MOST_SKILLS = 50
"""On a card, and likewise actions in a skill."""
MOST_KEYWORDS = 500
"""That one mod defines."""
LONGEST_NAME = 100
LONGEST_TEXT = 2000
MOST_ANSWERS = 5
"""To one question of a scenario."""
