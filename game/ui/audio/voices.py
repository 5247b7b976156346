"""Which voice a card has, from the table in `assets/sounds/voices.json`."""

import logging
from pathlib import Path

import msgspec

from components.definitions import CardDef
from components.terms import Element

log = logging.getLogger(__name__)


class Voice(msgspec.Struct, array_like=True, frozen=True):
    name: str
    semitones: float = 0

    @property
    def pitch(self) -> float:
        return 2 ** (self.semitones / 12)


class Voices(msgspec.Struct):
    figures: dict[str, Voice] = {}
    elements: dict[Element, Voice] = {}

    def of(self, card: CardDef) -> Voice | None:
        if not card.is_spirit:
            return None
        return self.figures.get(card.figure) or self.elements.get(card.element)


def read_voices(path: Path) -> Voices:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Voices)
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        log.warning("the table of voices %s cannot be read: %s", path.name, error)
        return Voices()
