"""The front end. It holds no rule: it shows views, sends actions, and animates events."""

import pyglet

# Otherwise importing pyglet's GL or sound modules before arcade opens a hidden window, and needs a display.
pyglet.options.shadow_window = False
