"""Sparing use of OpenGL, each call to which is dear from Python."""

from collections.abc import Iterator
from contextlib import contextmanager

import arcade
from arcade.gl import Program
from pyglet import gl


class Pass:
    """A program that is told only the uniforms that have changed."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._told: dict[str, object] = {}

    def tell(self, **uniforms: object) -> Program:
        """One that the shader does not use is passed over."""
        for name, value in uniforms.items():
            if self._told.get(name) != value:
                self._told[name] = value
                self.program.set_uniform_safe(name, value)
        return self.program


@contextmanager
def blending(context: arcade.ArcadeContext) -> Iterator[None]:
    """Of premultiplied colour. Outside it, blending is off."""
    context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
    context.enable(context.BLEND)
    try:
        yield
    finally:
        stop_blending(context)


def stop_blending(context: arcade.ArcadeContext) -> None:
    context.disable(context.BLEND)  # type: ignore[no-untyped-call]


def wipe() -> None:
    """Two calls, where arcade's `clear` makes a dozen."""
    gl.glClearColor(0, 0, 0, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
