"""Every rule of the game, once. Systems change a `World` and leave events behind."""
