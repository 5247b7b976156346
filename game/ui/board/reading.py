"""A forecast as the player reads it: a verdict, a row for each fighter, what could change it, and the steps."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from components import board_actions as do
from components.board_events import BattleEnded, CandleCause, CandlesChanged
from components.clash_events import Struck
from components.definitions import Catalog
from components.foresight import Doubt, Fate, Foresight
from components.terms import CardCopy, Role, Seat, Tile
from game.text.chronicle import Entry, Narrator
from game.text.deed_text import name_card
from game.text.rules_text import describe_skills
from game.text.translator import Translator
from game.ui.board.knowledge import SeatKnowledge
from systems.board.foresight import Strike


class Verdict(StrEnum):
    WIN = "win"
    LOSS = "loss"
    STANDOFF = "standoff"
    BOTH_FALL = "both_fall"
    KING = "king"
    VICTORY = "victory"
    DEFEAT = "defeat"
    UNKNOWN = "unknown"


class Row(NamedTuple):
    owner: Seat
    name: str
    card: CardCopy | None
    atk: str = ""
    life: str = ""


class Reading(NamedTuple):
    verdict: Verdict
    corner: str
    rows: tuple[Row, ...]
    notes: tuple[str, ...]
    steps: tuple[Entry, ...]
    fates: dict[Tile, Fate]
    candles_out: dict[Seat, int]


_BY_SURVIVAL = {
    (True, False): Verdict.WIN,
    (False, True): Verdict.LOSS,
    (True, True): Verdict.STANDOFF,
    (False, False): Verdict.BOTH_FALL,
}


def verdict_of(seat: SeatKnowledge, foreseen: Foresight) -> Verdict:
    for step in foreseen.steps:
        if isinstance(step, BattleEnded):
            return Verdict.VICTORY if step.victor == seat.view.seat else Verdict.DEFEAT
    if foreseen.fates:
        stands = {seat.spirit(fate.tile).owner: fate.hp_after > 0 for fate in foreseen.fates.values()}
        return _BY_SURVIVAL[stands[seat.view.seat], stands[seat.foe]]
    struck = any(isinstance(step, CandlesChanged) and step.cause is CandleCause.BLOW for step in foreseen.steps)
    return Verdict.KING if struck else Verdict.UNKNOWN


class Reader:
    def __init__(self, tr: Translator, catalog: Catalog, seat: SeatKnowledge, kings: Sequence[str]) -> None:
        self._tr, self._catalog, self._seat, self._kings = tr, catalog, seat, kings

    def read(self, action: Strike) -> Reading:
        tr, seat, view = self._tr, self._seat, self._seat.view
        foreseen = seat.foresee(action)
        verdict, corner, notes = verdict_of(seat, foreseen), tr("forecast.title"), list[str]()
        if isinstance(action, do.PlayItem):
            card = seat.hand[action.card]
            corner, notes = tr.pick(card.name), [] if card.is_spirit else describe_skills(tr, card.skills)
        elif isinstance(action, do.Pass):
            corner = tr("forecast.no_item")
        notes += self._notes(action, foreseen, verdict)
        changes = [step for step in foreseen.steps if isinstance(step, CandlesChanged)]
        out = {step.seat: view.sides[step.seat].candles.lit - max(0, step.lit) for step in changes}
        fates = {fate.tile: fate for fate in foreseen.fates.values()}
        rows = tuple(self._rows(action, foreseen, out.get(seat.foe, 0)))
        return Reading(verdict, corner, rows, tuple(notes), tuple(self._steps(action, foreseen)), fates, out)

    def _cast(self, action: Strike) -> dict[Role, Tile]:
        if clash := self._seat.view.clash:
            return {Role.ATTACKER: clash.attacker, Role.DEFENDER: clash.defender}
        if isinstance(action, do.AttackSpirit):
            return {Role.ATTACKER: action.tile, Role.DEFENDER: action.to}
        return {Role.ATTACKER: action.tile} if isinstance(action, do.AttackKing) else {}

    def _row(self, tile: Tile, atk: object, life: object) -> Row:
        spirit = self._seat.spirit(tile)
        name = name_card(self._tr, spirit.card.id) if spirit.card else self._tr("tile.hidden")
        return Row(spirit.owner, name, spirit.card, str(atk), str(life))

    def _rows(self, action: Strike, foreseen: Foresight, candles_out: int) -> Iterator[Row]:
        tr, seat = self._tr, self._seat
        if isinstance(action, do.AttackKing):
            lit = seat.view.sides[seat.foe].candles.lit
            yield self._row(action.tile, next((s.damage for s in foreseen.steps if isinstance(s, Struck)), "?"), "")
            yield Row(
                seat.foe, tr("forecast.candles"), None, life=tr("hud.change", before=lit, after=lit - candles_out)
            )
        elif foreseen.fates:
            for fate in foreseen.fates.values():
                before = f"{fate.hp}{fate.shield:+}" if fate.shield else fate.hp
                yield self._row(fate.tile, fate.atk, tr("hud.change", before=before, after=fate.hp_after))
        else:
            for role, tile in self._cast(action).items():
                spirit = seat.spirit(tile)
                yield self._row(tile, seat.size_up(tile, role)[0] if spirit.card else "?", spirit.hp or "?")

    def _notes(self, action: Strike, foreseen: Foresight, verdict: Verdict) -> Iterator[str]:
        tr, cast = self._tr, self._cast(action)
        for role, chance in foreseen.death_chances.items():
            if chance < 100:
                yield tr("forecast.death", name=self._row(cast[role], "", "").name, percent=chance)
        if isinstance(action, do.AttackSpirit) and verdict not in (Verdict.WIN, Verdict.VICTORY, Verdict.UNKNOWN):
            winners = (item for item in self._seat.items_for(action) if self._wins_with(action, item))
            if item := next(winners, None):
                yield tr("forecast.with_item", card=tr.pick(self._seat.hand[item.card].name))
        yield from (tr(f"forecast.doubt.{doubt}") for doubt in foreseen.doubts)
        if not foreseen.doubts and not foreseen.death_chances and not isinstance(action, do.PlayItem):
            yield tr("forecast.certain")

    def _wins_with(self, attack: do.AttackSpirit, item: do.PlayItem) -> bool:
        return verdict_of(self._seat, self._seat.foresee(attack, item)) in (Verdict.WIN, Verdict.VICTORY)

    def _steps(self, action: Strike, foreseen: Foresight) -> Iterator[Entry]:
        tr, seat = self._tr, self._seat
        if Doubt.FACE_DOWN in foreseen.doubts:
            return
        told = list(Narrator(tr, seat.view, self._kings, foreseen=True).tell(foreseen.steps))
        if isinstance(action, do.AttackSpirit) and (shelter := seat.size_up(action.tile, Role.DEFENDER)[1].land):
            told.insert(1, Entry(tr("forecast.leaves_land", hp=shelter), seat.view.seat, detail=True))
        yield from told
        if set(foreseen.doubts) - {Doubt.ITEM}:
            yield Entry(tr("forecast.unforeseen"), seat.view.seat, detail=True)
