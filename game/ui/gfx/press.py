"""Draws stamps. A shader that cannot be read or compiled is logged, and they are drawn without it."""

import logging
from array import array
from typing import NamedTuple

import arcade
from arcade.gl import BufferDescription, Program, ShaderException, Texture2D

from game.ui.gfx.noise import noise_texture
from game.ui.gfx.passes import Pass, blending
from game.ui.gfx.pictures import ASSETS
from game.ui.gfx.stamps import ATTRIBUTES, STAMP_BYTES, runs

SHADERS = ASSETS / "shaders"
_GLOOM = {True: (0.96, 0.74, 0.7), False: (0.8, 0.81, 0.84)}
"""By whether it is red. It is milder than on the backdrop, since words must stay legible."""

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


class Press:
    """A software renderer takes both sides of every branch, so the dear shader is kept for the stamps that need it."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._buffer = context.buffer(reserve=STAMP_BYTES, usage="stream")
        corners = BufferDescription(context.buffer(data=array("f", (0, 0, 0, 1, 1, 0, 1, 1))), "2f", ["corner"])
        stamps = BufferDescription(self._buffer, " ".join(["4f"] * len(ATTRIBUTES)), ATTRIBUTES, instanced=True)
        self._quads = context.geometry([corners, stamps], mode=context.TRIANGLE_STRIP)
        self._noise: Texture2D | None = None
        self._passes: dict[str | None, Pass] = {}

    def draw(
        self, stamps: bytes, atlas: Texture2D, lens: Lens, time: float, darkness: float, *, rippling: bool, red: bool
    ) -> None:
        context = self._context
        atlas.use(0)
        with blending(context):
            for veiled, run in runs(stamps):
                shader = self._pass("veil.frag" if veiled else "ripple.frag" if rippling else None)
                if veiled:
                    self._noise = self._noise or noise_texture(context)
                    self._noise.use(1)
                program = shader.tell(view=lens, time=time, darkness=darkness, gloom=_GLOOM[red], noise=1)
                self._buffer.orphan(len(run))
                self._buffer.write(run)
                self._quads.render(program, vertices=4, instances=len(run) // STAMP_BYTES)

    def _pass(self, fragment: str | None) -> Pass:
        if fragment not in self._passes:
            self._passes[fragment] = Pass(self._compile(fragment))
        return self._passes[fragment]

    def _compile(self, fragment: str | None) -> Program:
        try:
            return self._context.program(
                vertex_shader=_source("stamp.vert"),
                fragment_shader=_source(fragment) if fragment else _BARE_FRAGMENT,
            )
        except (OSError, ValueError, IndexError, ShaderException) as error:
            log.warning("the shader %s cannot be used, and is left out: %s", fragment or "stamp.vert", error)
            return self._context.program(vertex_shader=_BARE_VERTEX, fragment_shader=_BARE_FRAGMENT)


def _source(file: str) -> str:
    if source := (SHADERS / file).read_text(encoding="utf-8"):
        return source
    raise ValueError(f"{file} is empty")  # which arcade would take for a stage that is not wanted
