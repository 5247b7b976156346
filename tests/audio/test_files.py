"""The committed sounds, as the game decodes them."""

import re
from array import array
from pathlib import Path

import miniaudio
import pytest

from components.terms import Element
from game.ui.audio import SOUNDS
from game.ui.audio.decoding import BYTES_A_SECOND, RATE, Loop, decode
from game.ui.audio.voices import read_voices

PIECES = ["title", "map", "battle", "general", "police", "victory", "defeat"]
EFFECTS = re.findall(
    r"\w+",
    """card_draw card_place card_set card_flip card_shuffle spell item_show item_break slash blow_light blow_heavy block
    reflect layer_break death_roll fall step land_raise heal enchant transform status king_hit candle_out candle_light
    turn_bell ox_bell hover press back refuse page coins reward level_up dig whistle general_enters flee darkness tick
    """,
)
VOICES = read_voices(SOUNDS / "voices.json")
VOICE_NAMES = sorted({voice.name for voice in (*VOICES.figures.values(), *VOICES.elements.values())})


def near_zero(reach):
    return bytes(value % 256 for value in range(-reach, reach))


def is_audible_and_unclipped(samples):
    """By the high byte of each sample, which is quick: from -30 dB to -1 dB."""
    high_bytes = samples[1::2]
    return bool(high_bytes.translate(None, near_zero(4))) and not high_bytes.translate(None, near_zero(114))


@pytest.mark.parametrize("name", [f"effects/{name}" for name in EFFECTS] + [f"voices/{name}" for name in VOICE_NAMES])
def test_a_short_sound_decodes_and_ends_in_silence(name):
    samples = decode((SOUNDS / f"{name}.ogg").read_bytes())
    assert is_audible_and_unclipped(samples)
    assert max(map(abs, array("h", samples[-200:]))) < 30


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_lasts_a_minute_and_wraps_to_the_sample(name):
    raw = (SOUNDS / "music" / f"{name}.ogg").read_bytes()
    length = miniaudio.vorbis_get_info(raw).num_frames * BYTES_A_SECOND // RATE
    loop = Loop(name, raw)
    once = loop.read(length - 1000) + loop.read(1000 + BYTES_A_SECOND)
    assert length >= 60 * BYTES_A_SECOND
    assert once[length:] == once[:BYTES_A_SECOND]
    assert is_audible_and_unclipped(once)


def test_every_effect_that_the_game_names_exists():
    sources = (path.read_text(encoding="utf-8") for path in Path(SOUNDS.parents[1], "game").rglob("*.py"))
    named = {name for source in sources for name in re.findall(r'sounds\.effect\("(\w+)"', source)}
    assert named <= {path.stem for path in SOUNDS.glob("effects/*.ogg")} == set(EFFECTS)


def test_every_figure_and_element_has_a_voice(catalog):
    assert {card.figure for card in catalog.cards.values() if card.is_spirit and card.figure} <= set(VOICES.figures)
    assert set(VOICES.elements) == set(Element)
    assert sorted(path.stem for path in SOUNDS.glob("voices/*.ogg")) == VOICE_NAMES
