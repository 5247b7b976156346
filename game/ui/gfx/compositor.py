"""Draws a scene with shaders.

Software rendering pays dearly for each full-screen layer, so the planes are composited in one pass. Fog, candle light
and gloom are soft, and are worked out beforehand on a small texture, the air.
"""

from array import array

import arcade
from arcade.gl import BufferDescription, Program, Texture2D
from msgspec.structs import astuple

from game.ui.geometry import HEIGHT, WIDTH, Box, Point
from game.ui.gfx.camera import FAR, MIDDLE, NEAR, Camera
from game.ui.gfx.noise import noise_texture
from game.ui.gfx.pictures import ASSETS
from game.ui.gfx.scenes import Scene
from game.ui.theme import Colour

AIR_SIZE = (256, 144)
MOST_LIGHTS = 16
SHADERS = ASSETS / "shaders" / "backdrop"
_AIR_UNIT = 4


class Compositor:
    """It fills the viewport of whichever framebuffer is active."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._air_pass, self._planes_pass = self._program("screen", "air"), self._program("planes", "planes")
        self._motes_pass, self._logo_pass = self._program("motes", "motes"), self._program("logo", "logo")
        corners = context.buffer(data=array("f", (0, 0, 0, 1, 1, 0, 1, 1)))
        self._quad = context.geometry([BufferDescription(corners, "2f", ["corner"])], mode=context.TRIANGLE_STRIP)
        self._noise = noise_texture(context)
        self._air = context.texture(AIR_SIZE, wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
        self._air_target = context.framebuffer(color_attachments=[self._air])

    def stir(self, scene: Scene, camera: Camera, sway: Point, time: float, darkness: float) -> None:
        """Works out the air for the next `draw`."""
        program, window = self._air_pass, camera.window(MIDDLE, scene.middle.travel, sway)
        lights = [astuple(light) for light in scene.lights if window.grown(light.radius).holds(Point(light.x, light.y))]
        lights = lights[:MOST_LIGHTS]
        program["window"], program["time"], program["darkness"] = window, time, darkness
        program["far_fog"], program["near_fog"] = astuple(scene.far_fog), astuple(scene.near_fog)
        program["clear_right"] = scene.clear_right
        program["exposure"], program["lit"] = camera.light, len(lights)
        program["lights"] = [value for light in lights for value in light] + [0.0] * 4 * (MOST_LIGHTS - len(lights))
        self._noise.use(0)
        with self._air_target.activate(), self._context.enabled_only():
            self._quad.render(program)

    def draw(self, scene: Scene, textures: list[Texture2D], camera: Camera, sway: Point) -> None:
        program = self._planes_pass
        for unit, (name, nearness) in enumerate((("far", FAR), ("middle", MIDDLE), ("near", NEAR))):
            plane = scene.planes[unit]
            program[name] = unit
            program[f"{name}_window"] = _within(camera.window(nearness, plane.travel, sway), plane.box)
            textures[unit].use(unit)
        program["air"], program["mist"] = _AIR_UNIT, _shares(scene.mist)
        self._air.use(_AIR_UNIT)
        with self._context.enabled_only():
            self._quad.render(program)
        if scene.logo.file:
            self._logo_pass["box"] = _within(scene.logo.box, Box(0, 0, WIDTH, HEIGHT))
            textures[3].use(0)
            self._lay_over(self._logo_pass)

    def draw_motes(self, scene: Scene, camera: Camera, sway: Point, time: float) -> None:
        if (motes := scene.motes).count:
            program, window = self._motes_pass, camera.window(NEAR, scene.near.travel, sway)
            program["time"], program["shift"], program["tint"] = time, window[:2], _shares(motes.colour)
            program["size"], program["velocity"] = (motes.size * motes.length, motes.size), motes.velocity
            self._lay_over(program, motes.count)

    def _lay_over(self, program: Program, copies: int = 1) -> None:
        context = self._context
        with context.enabled_only(context.BLEND):
            context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
            self._quad.render(program, instances=copies)
            context.blend_func = context.BLEND_DEFAULT

    def _program(self, vertex: str, fragment: str) -> Program:
        return self._context.load_program(
            vertex_shader=SHADERS / f"{vertex}.vert", fragment_shader=SHADERS / f"{fragment}.frag"
        )


def _within(box: Box, frame: Box) -> Box:
    """In shares of the frame."""
    width, height = frame.width, frame.height
    return Box((box.left - frame.left) / width, (box.top - frame.top) / height, box.width / width, box.height / height)


def _shares(colour: Colour) -> tuple[float, ...]:
    return tuple(part / 255 for part in colour)
