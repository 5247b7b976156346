"""Random key, mouse and controller events, sent to the real window."""
