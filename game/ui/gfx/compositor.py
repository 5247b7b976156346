"""Draws a scene with shaders.

Software rendering pays dearly for each full-screen layer, so the planes are composited in one pass. Fog, candle light
and gloom are soft, and are worked out beforehand on a small texture, the air.
"""

import functools
from array import array

import arcade
from arcade.gl import BufferDescription, Texture2D
from msgspec.structs import astuple

from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.camera import FAR, MIDDLE, NEAR, Camera
from game.ui.gfx.noise import noise_texture
from game.ui.gfx.passes import Pass, blending, stop_blending
from game.ui.gfx.pictures import ASSETS
from game.ui.gfx.scenes import Scene
from game.ui.theme import Colour

AIR_SIZE = (256, 144)
AIR_RATE = 20
"""Times a second. Fog moves less than one texel of the air in that time."""
MOST_LIGHTS = 16
SHADERS = ASSETS / "shaders" / "backdrop"
_RED_GLOOM, _GREY_GLOOM = (0.95, 0.27, 0.22), (0.46, 0.49, 0.56)


class Compositor:
    """It fills the viewport of whichever framebuffer is active."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self.reddens = True
        self._context = context
        self._air_pass, self._planes_pass = self._pass("screen", "air"), self._pass("planes", "planes")
        self._motes_pass, self._logo_pass = self._pass("motes", "motes"), self._pass("logo", "logo")
        self._planes_pass.tell(far=0, middle=1, near=2, air=3)
        corners = context.buffer(data=array("f", (0, 0, 0, 1, 1, 0, 1, 1)))
        self._quad = context.geometry([BufferDescription(corners, "2f", ["corner"])], mode=context.TRIANGLE_STRIP)
        self._noise = noise_texture(context)
        self._air = context.texture(AIR_SIZE, wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
        self._air_target = context.framebuffer(color_attachments=[self._air])
        self._air_shows: object = None

    def stir(self, scene: Scene, camera: Camera, sway: Point, time: float, darkness: float) -> None:
        """Works out the air for the next `draw`, unless it has only drifted for a moment."""
        if self._air_shows == (shows := (scene, camera, darkness, int(time * AIR_RATE))):
            return
        self._air_shows = shows
        lit, lights = _lights_in_view(scene, camera.pan)
        program = self._air_pass.tell(
            window=camera.window(MIDDLE, scene.middle.travel, sway),
            time=time,
            darkness=darkness,
            far_fog=astuple(scene.far_fog),
            near_fog=astuple(scene.near_fog),
            clear_right=scene.clear_right,
            exposure=camera.light,
            lit=lit,
            lights=lights,
        )
        self._noise.use(0)
        stop_blending(self._context)  # the fourth channel is gloom, not opacity
        with self._air_target.activate():
            self._quad.render(program)

    def draw(self, scene: Scene, textures: list[Texture2D], camera: Camera, sway: Point) -> None:
        far, middle, near = (
            _within(camera.window(nearness, plane.travel, sway), plane.box)
            for nearness, plane in ((FAR, scene.far), (MIDDLE, scene.middle), (NEAR, scene.near))
        )
        for unit, texture in enumerate((*textures[:3], self._air)):
            texture.use(unit)
        self._planes_pass.tell(gloom=_RED_GLOOM if self.reddens else _GREY_GLOOM, mist=_shares(scene.mist))
        self._quad.render(self._planes_pass.tell(far_window=far, middle_window=middle, near_window=near))
        if scene.logo.file:
            textures[3].use(0)
            with blending(self._context):
                self._quad.render(self._logo_pass.tell(box=_within(scene.logo.box, SCREEN)))

    def draw_motes(self, scene: Scene, camera: Camera, sway: Point, time: float) -> None:
        if (motes := scene.motes).count:
            program = self._motes_pass.tell(
                time=time,
                shift=camera.window(NEAR, scene.near.travel, sway)[:2],
                tint=_shares(motes.colour),
                size=(motes.size * motes.length, motes.size),
                velocity=motes.velocity,
            )
            with blending(self._context):
                self._quad.render(program, instances=motes.count)

    def _pass(self, vertex: str, fragment: str) -> Pass:
        shaders = SHADERS / f"{vertex}.vert", SHADERS / f"{fragment}.frag"
        return Pass(self._context.load_program(vertex_shader=shaders[0], fragment_shader=shaders[1]))


@functools.lru_cache(maxsize=1)
def _lights_in_view(scene: Scene, pan: float) -> tuple[int, list[float]]:
    """How many, and their figures in one list of the shader's length."""
    view = SCREEN.moved(scene.middle.travel * pan, 0)
    lights = [light for light in scene.lights if view.grown(light.radius).holds(Point(light.x, light.y))][:MOST_LIGHTS]
    return len(lights), [value for light in lights for value in astuple(light)] + [0.0] * 4 * (
        MOST_LIGHTS - len(lights)
    )


def _within(box: Box, frame: Box) -> Box:
    """In shares of the frame."""
    width, height = frame.width, frame.height
    return Box((box.left - frame.left) / width, (box.top - frame.top) / height, box.width / width, box.height / height)


@functools.cache
def _shares(colour: Colour) -> tuple[float, ...]:
    return tuple(part / 255 for part in colour)
