"""The tutorial: a script in `content/tutorial/`, played by the real rules with cards and numbers of its own."""
