"""Objects on the paper of a card, each with one uneasy detail."""
