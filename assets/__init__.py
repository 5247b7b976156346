"""Pictures, fonts and shaders. A package only so that the wheel carries it."""
