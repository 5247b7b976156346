"""The front end. It holds no rule: it shows views, sends actions, and animates events."""

import sys

import pyglet

# Otherwise importing pyglet's GL or sound modules before arcade opens a hidden window, and needs a display.
pyglet.options.shadow_window = False
# Otherwise pyglet asks the driver for errors after every call, which doubles the cost of each.
pyglet.options.debug_gl = False
# Pillow and miniaudio decode everything. Otherwise pyglet searches the system for these libraries at every start.
for _codec in ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2"):
    sys.modules.setdefault(f"pyglet.{_codec}", None)  # type: ignore[arg-type]
