"""The painted place behind everything. It is chosen while a frame is described, and drawn once, under the sprites."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import arcade
from arcade.gl import Framebuffer, ShaderException, Texture2D
from pyglet import gl

from game.ui.geometry import HEIGHT, WIDTH, Point, Viewport
from game.ui.gfx.camera import Camera, sway
from game.ui.gfx.compositor import Compositor
from game.ui.gfx.heap import give_back_freed_memory
from game.ui.gfx.scenes import Scene, flatten, read_scene

_STILL = Point(0, 0)
_LEAN_RATE = 2.5

log = logging.getLogger(__name__)


class _Loaded(NamedTuple):
    scene: Scene
    textures: list[Texture2D]


class _Area(NamedTuple):
    """In real pixels."""

    left: int
    bottom: int
    width: int
    height: int


def _release(*held: Texture2D | Framebuffer) -> None:
    """At once, since arcade would keep their memory until the next flip."""
    for each in held:
        each.delete()  # type: ignore[no-untyped-call]


class Backdrops:
    def __init__(self, window: arcade.Window) -> None:
        self.camera = Camera()
        """A screen may move it, for one frame. Only the pan stays, so that a scroll fades out where it was left."""
        self._window, self._context = window, window.ctx
        self._compositor: Compositor | None = None
        try:
            self._compositor = Compositor(window.ctx)
        except (ShaderException, OSError, ValueError) as error:
            log.warning("the backdrop shaders cannot be used, so backdrops are shown plain: %s", error)
        self._wanted: tuple[str, float] | None = None
        self._loaded: dict[str, _Loaded] = {}
        self._still: Framebuffer | None = None
        self._still_shows: object = None
        self._last_shot = "", self.camera
        self._pointer = self._lean = _STILL
        self._time = 0.0
        window.push_handlers(on_mouse_motion=self._follow)

    def show(self, name: str, darkness: float) -> None:
        self._wanted = name, darkness

    def draw(self, viewport: Viewport, time: float, low_effects: bool, reddens: bool = True) -> None:
        wanted, camera = self._wanted, self.camera
        self._wanted, self.camera = None, Camera(camera.pan)
        if wanted is None:
            return
        name, darkness = wanted
        size = (max(1, math.ceil(side * viewport.scale)) for side in (WIDTH, HEIGHT))
        area = _Area(int(viewport.margin.x), int(viewport.margin.y), *size)
        if self._compositor is None:
            self._draw_plain(name, camera.pan, area)
            return
        self._compositor.reddens = reddens
        if low_effects:
            self._draw_still(self._compositor, name, darkness, Camera(camera.pan, light=round(camera.light, 1)), area)
        else:
            scene, textures = self._load(name)
            self._lean = self._lean.towards(self._pointer, 1 - math.exp(-max(0, time - self._time) * _LEAN_RATE))
            self._time, swayed = time, sway(time, self._lean)
            self._compositor.stir(scene, camera, swayed, time, darkness)
            with self._confined_to(area):
                self._compositor.draw(scene, textures, camera, swayed)
                self._compositor.draw_motes(scene, camera, swayed, time)

    def _draw_still(self, compositor: Compositor, name: str, darkness: float, camera: Camera, area: _Area) -> None:
        """Composited only when something changes, and coarsely while the camera moves. Other frames are a bare copy."""
        if self._still is None or self._still.size != area[2:]:
            self._drop_still()
            self._still = self._context.framebuffer(color_attachments=[self._context.texture(area[2:])])
        moving = self._last_shot[0] == name and self._last_shot[1] != camera
        self._last_shot, shows = (name, camera), (name, darkness, camera, moving, compositor.reddens)
        part = _Area(0, 0, area.width // 2 + 1, area.height // 2 + 1) if moving else _Area(0, 0, *area[2:])
        if self._still_shows != shows:
            self._still_shows = shows
            scene, textures = self._load(name)
            compositor.stir(scene, camera, _STILL, 0, darkness)
            with self._still.activate(), self._confined_to(part):
                compositor.draw(scene, textures, camera, _STILL)
        self._copy(self._still, part, area, gl.GL_NEAREST)

    def _draw_plain(self, name: str, pan: float, area: _Area) -> None:
        if self._still is None or self._still_shows != name:
            self._drop_still()
            flat = flatten(*read_scene(name))
            texture = self._context.texture(flat.size, data=flat.tobytes())
            self._still, self._still_shows = self._context.framebuffer(color_attachments=[texture]), name
        left = round((self._still.width - WIDTH) * pan)
        self._copy(self._still, (left, HEIGHT, left + WIDTH, 0), area, gl.GL_LINEAR)

    def _load(self, name: str) -> _Loaded:
        """Only the scene on show is kept, and the map's long scroll, to which the player keeps coming back."""
        if name not in self._loaded:
            for other in [other for other, loaded in self._loaded.items() if not loaded.scene.middle.travel]:
                _release(*self._loaded.pop(other).textures)
            (scene, pictures), edge = read_scene(name), self._context.CLAMP_TO_EDGE
            textures = [self._context.texture(p.size, data=p.tobytes(), wrap_x=edge, wrap_y=edge) for p in pictures]
            self._loaded[name] = _Loaded(scene, textures)
            give_back_freed_memory()
        return self._loaded[name]

    def _drop_still(self) -> None:
        if self._still is not None:
            _release(self._still, *self._still.color_attachments)
        self._still = self._still_shows = None

    def _copy(self, source: Framebuffer, corners: tuple[int, int, int, int], area: _Area, smoothing: int) -> None:
        """arcade can copy only a whole framebuffer to one of the same size."""
        target = (area.left, area.bottom, area.left + area.width, area.bottom + area.height)
        drawn_to = gl.GLint()
        gl.glGetIntegerv(gl.GL_DRAW_FRAMEBUFFER_BINDING, drawn_to)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*corners, *target, gl.GL_COLOR_BUFFER_BIT, smoothing)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, drawn_to.value)

    @contextmanager
    def _confined_to(self, area: _Area) -> Iterator[None]:
        """Past arcade, whose viewports are not in real pixels on a dense display."""
        whole = (gl.GLint * 4)()
        gl.glGetIntegerv(gl.GL_VIEWPORT, whole)
        gl.glViewport(*area)
        yield
        gl.glViewport(*whole)

    def _follow(self, x: int, y: int, dx: int, dy: int) -> None:
        across, up = x / max(1, self._window.width), y / max(1, self._window.height)
        self._pointer = Point(max(-1, min(1, 2 * across - 1)), max(-1, min(1, 1 - 2 * up)))
