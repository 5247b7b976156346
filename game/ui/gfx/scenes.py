"""A backdrop as it lies on disk: a folder of painted planes, and a `scene.json` that says what moves among them."""

import logging
from collections.abc import Iterator

import msgspec
from PIL import Image

from game.ui.geometry import HEIGHT, SCREEN, WIDTH, Box
from game.ui.gfx.pictures import ASSETS, as_rgba, has_picture
from game.ui.theme import MIST, SLATE, Colour

FOLDER = ASSETS / "pictures" / "backdrops"
STAND_IN = "road"
CLEAR = (0, 0, 0, 0)

log = logging.getLogger(__name__)


class Plane(msgspec.Struct, frozen=True):
    """Its picture has premultiplied alpha."""

    file: str = ""
    box: Box = SCREEN
    travel: float = 0
    """How far it slides while a wide scene is panned from end to end."""


class Band(msgspec.Struct, frozen=True, array_like=True):
    """Fog, thickest at the height `y`."""

    y: float = 0
    depth: float = 1
    strength: float = 0


class Light(msgspec.Struct, frozen=True, array_like=True):
    x: float
    y: float
    radius: float
    strength: float


class Motes(msgspec.Struct, frozen=True):
    """Fireflies, embers, dust or rain."""

    count: int = 0
    colour: Colour = MIST
    size: float = 3
    velocity: tuple[float, float] = (0, 0)
    length: float = 1
    """In widths, along the way that they fly."""


class Scene(msgspec.Struct, frozen=True):
    far: Plane = Plane()
    middle: Plane = Plane()
    near: Plane = Plane()
    logo: Plane = Plane()
    """It lies over everything and holds still."""
    mist: Colour = MIST
    far_fog: Band = Band()
    near_fog: Band = Band()
    clear_right: float = 0
    """How much of the fog keeps off the right of the screen, for text that is set there."""
    lights: tuple[Light, ...] = ()
    motes: Motes = Motes()

    @property
    def planes(self) -> tuple[Plane, Plane, Plane, Plane]:
        return self.far, self.middle, self.near, self.logo


def read_scene(name: str) -> tuple[Scene, Iterator[Image.Image]]:
    """With a picture for each plane, decoded one at a time. Whatever cannot be read is logged and left plain."""
    if not has_picture(f"backdrops/{name}/scene.json"):
        log.warning("there is no backdrop called %r, so %r stands in", name, STAND_IN)
        name = STAND_IN
    try:
        scene = msgspec.json.decode((FOLDER / name / "scene.json").read_bytes(), type=Scene)
    except (OSError, msgspec.DecodeError) as error:
        log.warning("the backdrop %s cannot be read: %s", name, error)
        scene = Scene()
    blanks = ((*SLATE, 255), CLEAR, CLEAR, CLEAR)
    return scene, (_open(name, plane.file, blank) for plane, blank in zip(scene.planes, blanks, strict=True))


def _open(name: str, file: str, blank: tuple[int, int, int, int]) -> Image.Image:
    if file:
        try:
            with Image.open(FOLDER / name / file) as image:
                return as_rgba(image)
        except (OSError, ValueError, SyntaxError) as error:
            log.warning("the picture %s of the backdrop %s cannot be read: %s", file, name, error)
    return Image.new("RGBA", (1, 1), blank)


def flatten(scene: Scene, pictures: Iterator[Image.Image]) -> Image.Image:
    """All of it as one picture, as wide as the middle plane, for when there are no shaders."""
    width = WIDTH + scene.middle.travel
    flat = Image.new("RGBA", (round(width), HEIGHT), (*SLATE, 255))
    for plane, picture in zip(scene.planes, pictures, strict=True):
        stretch, box = width / (WIDTH + plane.travel), plane.box
        paint = Image.frombytes("RGBa", picture.size, picture.tobytes())
        paint = paint.resize((round(box.width * stretch), round(box.height)), Image.Resampling.BILINEAR)
        flat.alpha_composite(paint.convert("RGBA"), (round(box.left * stretch), round(box.top)))
    return flat
