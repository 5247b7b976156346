"""The one kind of thing that is drawn: a stamp, which is a `piece` of the atlas followed by a `placing`.

Both are packed floats, so a figure or a line of text is its cached pieces joined by one placing, and a frame is one
buffer and one draw call. A piece is measured in its picture's own space, where the whole runs from -0.5 to 0.5.
"""

import logging
import struct
from array import array
from typing import NamedTuple

import arcade
from arcade.gl import BufferDescription, Program, ShaderException, Texture2D

from game.ui.gfx.noise import noise_texture
from game.ui.gfx.pictures import ASSETS

Rect = tuple[float, float, float, float]

pack_piece = struct.Struct("24f").pack
"""rect; cell in the atlas; joint, sine and cosine, each a complex factor and shift; pivot, sway and its phase."""
pack_placing = struct.Struct("24f").pack
"""Centre and size; tint; angle, phase, glow, flicker; flash, mist, life, ripple rate; accent and a spare; light."""
pack_plain_placing = struct.Struct("12f48x").pack
"""The same, as far as flicker."""

_ATTRIBUTES = ["rect", "cell", "joint", "sine", "cosine", "sway", "frame", "tint", "state", "effect", "accent", "light"]
STAMP_BYTES = 16 * len(_ATTRIBUTES)
_pack_plain_piece = struct.Struct("9f60x").pack

# What is left when there is no shader. It is here because no file can be relied on then.
_BARE_VERTEX = """#version 330
uniform vec4 view;
in vec2 corner;
in vec4 rect, cell, joint, frame, tint, state, effect;
out vec2 uv;
out vec4 paint;
vec2 times(vec2 a, vec2 b) { return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
void main() {
    vec2 posed = times(joint.xy, rect.xy + rect.zw * corner) + joint.zw;
    vec2 placed = frame.xy + times(vec2(cos(state.x), sin(state.x)), posed * frame.zw);
    gl_Position = vec4(placed * view.xy + view.zw, 0.0, 1.0);
    uv = cell.xy + cell.zw * corner;
    paint = vec4(tint.rgb / 255.0, 1.0 - state.z) * clamp(tint.a * (1.0 - effect.y), 0.0, 1.0);
}
"""
_BARE_FRAGMENT = """#version 330
uniform sampler2D atlas;
in vec2 uv;
in vec4 paint;
out vec4 colour;
void main() { colour = texture(atlas, uv) * paint; }
"""

log = logging.getLogger(__name__)


class Lens(NamedTuple):
    """From the virtual screen to clip space."""

    scale_x: float
    scale_y: float
    shift_x: float
    shift_y: float


def plain_piece(rect: Rect, cell: Rect) -> bytes:
    return _pack_plain_piece(*rect, *cell, 1)


class Press:
    """Draws stamps."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._buffer = context.buffer(reserve=STAMP_BYTES, usage="stream")
        corners = BufferDescription(context.buffer(data=array("f", (0, 0, 0, 1, 1, 0, 1, 1))), "2f", ["corner"])
        stamps = BufferDescription(self._buffer, " ".join(["4f"] * len(_ATTRIBUTES)), _ATTRIBUTES, instanced=True)
        self._quads = context.geometry([corners, stamps], mode=context.TRIANGLE_STRIP)
        self._noise = noise_texture(context)
        self._program = self._compile()
        self._program.set_uniform_safe("noise", 1)

    def draw(self, stamps: bytes, atlas: Texture2D, lens: Lens, time: float) -> None:
        if not stamps:
            return
        context, program = self._context, self._program
        self._buffer.orphan(len(stamps))
        self._buffer.write(stamps)
        program["view"] = lens
        program.set_uniform_safe("time", time)
        self._noise.use(1)
        atlas.use(0)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        with context.enabled_only(context.BLEND):
            self._quads.render(program, vertices=4, instances=len(stamps) // STAMP_BYTES)
        context.blend_func = context.BLEND_DEFAULT

    def _compile(self) -> Program:
        try:
            vertex, fragment = ((ASSETS / "shaders" / f"stamp.{stage}").read_text() for stage in ("vert", "frag"))
            return self._context.program(vertex_shader=vertex, fragment_shader=fragment)
        except (OSError, ValueError, IndexError, ShaderException) as error:
            log.warning("the stamp shader cannot be used, so figures are drawn without it: %s", error)
            return self._context.program(vertex_shader=_BARE_VERTEX, fragment_shader=_BARE_FRAGMENT)
