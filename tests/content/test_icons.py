"""Everything shipped has a picture of its own, and a mod's card may borrow one."""

from itertools import combinations
from unittest.mock import Mock

import pytest
from PIL import Image, ImageChops, ImageStat

from components.definitions import CardKind
from game.ui.geometry import Box
from game.ui.gfx.mod_pictures import ModPicture
from game.ui.gfx.pictures import ASSETS, has_picture
from tests.mods.modding import SUMMONER, Loaded, card, png, write_folder

PICTURES = ASSETS / "pictures"
ICON_KINDS = (CardKind.ITEM, CardKind.SPELL, CardKind.CHARM)


def drawn(part, definition):
    from game.ui.parts import portraits

    getattr(portraits, part)(painter := Mock(), definition, Box(0, 0, 112, 108))
    return [call.args[0] for call in painter.picture.call_args_list]


def glance(path):
    """As small as it is ever shown, on black."""
    with Image.open(path) as image:
        seen = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
    return seen.convert("RGB").resize((24, 24), Image.Resampling.BOX)


def test_every_item_spell_and_charm_shows_the_icon_of_its_id(catalog):
    cards = [each for each in catalog.cards.values() if each.kind in ICON_KINDS]
    assert {each.kind for each in cards} == set(ICON_KINDS)
    assert [each.id for each in cards if drawn("draw_portrait", each) != [f"cards/{each.id}"]] == []
    charms = [each for each in cards if each.kind is CardKind.CHARM]
    assert [each.id for each in charms if f"charms/{each.id}" not in drawn("draw_charm", each)] == []


@pytest.mark.parametrize("family", ["statuses", "goods", "actions"])
def test_every_mark_that_is_named_has_its_file(catalog, family):
    icons = {each.icon for each in getattr(catalog, family).values() if each.icon}
    assert icons
    assert [icon for icon in icons if not has_picture(f"{family}/{icon}.png")] == []


@pytest.mark.parametrize("folders", [("cards",), ("charms",), ("statuses", "actions", "goods")], ids=" ".join)
def test_no_two_icons_are_alike(folders):
    glances = {path: glance(path) for folder in folders for path in (PICTURES / folder).iterdir()}
    assert len(glances) >= 20
    alike = [
        (one.name, another.name)
        for one, another in combinations(glances, 2)
        if max(ImageStat.Stat(ImageChops.difference(glances[one], glances[another])).rms) < 12
    ]
    assert alike == []


def test_a_mods_card_shows_its_picture_or_else_its_figure_or_else_a_stand_in(tmp_path):
    cards = [
        card("own", picture="own.png", figure="sickle"),
        card("painted", figure="yurei"),
        card("borrowed", figure="noh_mask"),
        card("sickle"),
    ]
    loaded = Loaded(write_folder(tmp_path / "m", {"cards.json": cards, "own.png": png()}))
    own, painted, borrowed, plain = (drawn("draw_portrait", loaded.cards[f"m:{each['id']}"]) for each in cards)
    assert loaded.problems == []
    assert [type(picture) for picture in own] == [ModPicture]
    assert (painted, borrowed) == (["figures/yurei/portrait"], ["cards/noh_mask"])
    assert plain[-1] == "figures/effigy/portrait"


def test_an_icon_is_no_figure_for_a_summoner(tmp_path):
    files = {"cards.json": card("fox"), "summoners.json": SUMMONER | {"figure": "sickle"}}
    loaded = Loaded(write_folder(tmp_path / "m", files))
    assert ["stand-in" in warning.message for warning in loaded.warnings] == [True]
