"""Which figure stands for what in the menus and the rulebook. The source names no card or foe."""

import msgspec

from game.ui.gfx.pictures import ASSETS

CASTING = msgspec.json.decode((ASSETS / "casting.json").read_bytes(), type=dict[str, str])
