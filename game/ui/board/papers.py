"""The pages of a board battle's ledger."""

from collections.abc import Sequence
from enum import IntEnum

from components.board_view import BoardView
from game.battle.recall import Chapter
from game.text.chronicle import Entry, Narrator
from game.text.translator import Translator
from game.ui.ledger import Chronicle, Pile
from systems.cards import other


class Paper(IntEnum):
    DECK = 0
    DISCARDS = 1
    THEIR_DISCARDS = 2
    LOG = 3


def log_of(tr: Translator, chapters: Sequence[Chapter], kings: Sequence[str]) -> list[Entry]:
    return [entry for before, events in chapters for entry in Narrator(tr, before, kings).tell(events)]


def papers(tr: Translator, view: BoardView, log: Sequence[Entry]) -> list[Pile | Chronicle]:
    own, theirs, note = view.sides[view.seat], view.sides[other(view.seat)], tr("ledger.discards.note")
    return [
        Pile(tr("ledger.deck", count=len(view.deck)), tr("ledger.deck.note"), view.deck),
        Pile(tr("ledger.discards", count=len(own.discards)), note, own.discards, own.spent),
        Pile(tr("ledger.discards.theirs", count=len(theirs.discards)), note, theirs.discards, theirs.spent),
        Chronicle(tr("ledger.log"), log),
    ]
