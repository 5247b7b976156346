"""Short sounds, each named as the game asks for it. The pitched ones are on D and A, which suit the music."""
