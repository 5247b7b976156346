"""The battle platform: what surrounds a fight. How it is played belongs to a core."""
