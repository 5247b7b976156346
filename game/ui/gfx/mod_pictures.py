"""A mod's picture of any shape, made to fit a tile or a card."""

import logging
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from components.definitions import Media
from game.mods.files import read_media
from game.mods.media import MediaError, open_image
from game.mods.problems import ContentError

FIGURE_SIZE, PORTRAIT_SIZE = (512, 512), (336, 324)

log = logging.getLogger(__name__)


class ModPicture(NamedTuple):
    media: Media
    size: tuple[int, int]


def fit(picture: ModPicture) -> Image.Image | None:
    """A cut-out is shown whole. A picture with a ground fills a card, and fades at its edges on the board."""
    try:
        image = ImageOps.exif_transpose(open_image(read_media(picture.media))).convert("RGBA")
    except (ContentError, MediaError, OSError, ValueError, SyntaxError) as error:
        log.warning("the picture %s cannot be read: %s", picture.media.member, error)
        return None
    if image.getchannel("A").getextrema()[0] != 255:
        cut_out = image.crop(image.getbbox()).convert("RGBa")
        scale = min(side / natural for side, natural in zip(picture.size, cut_out.size, strict=True))
        width, height = (max(1, round(natural * scale)) for natural in cut_out.size)
        sheet = Image.new("RGBA", picture.size)
        sheet.paste(
            cut_out.resize((width, height)).convert("RGBA"), ((sheet.width - width) // 2, sheet.height - height)
        )
        return sheet
    image = ImageOps.fit(image, picture.size, centering=(0.5, 0.3))
    if picture.size == FIGURE_SIZE:
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).rounded_rectangle((40, 40, mask.width - 40, mask.height - 40), 110, 255)
        image.putalpha(ImageChops.multiply(image.getchannel("A"), mask.filter(ImageFilter.GaussianBlur(18))))
    return image
