"""The tutorial on screen: the real board, with a teacher's paper over it."""
