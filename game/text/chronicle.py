"""What happens on the board, in sentences: for the battle log, and for the steps of a forecast."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import asdict

from components import board_events as board
from components import clash_events as clash
from components.base import Event
from components.board_view import BoardView
from components.clash import HpLayers
from components.run import Report
from components.terms import PLAYER, RANKS, CardCopy, Role, Seat, Tile
from game.text.clash_text import name_piercing
from game.text.deed_text import name_card
from game.text.rules_text import describe_within, name_ability
from game.text.stakes_text import describe_report
from game.text.translator import Translator, signed
from systems.board.geometry import depth


class Entry(NamedTuple):
    text: str
    voice: Seat | None = None
    """Whose side it tells of. A heading has none."""
    detail: bool = False
    """Whether it follows from the entry before."""
    card: CardCopy | None = None


@dataclass
class _Spirit:
    owner: Seat
    card: CardCopy | None
    hp: int | None = None
    layers: HpLayers = field(default_factory=HpLayers)
    held: CardCopy | None = None


class Narrator:
    """It follows the spirits from tile to tile, knowing only what the view and the events tell."""

    def __init__(self, tr: Translator, before: BoardView, kings: Sequence[str], *, foreseen: bool = False) -> None:
        self._tr, self._kings, self._foreseen = tr, kings, foreseen
        self._on = {
            tile: _Spirit(spirit.owner, spirit.card, spirit.hp)
            for tile, seen in enumerate(before.tiles)
            if (spirit := seen.spirit)
        }
        tiles = (before.clash.attacker, before.clash.defender) if before.clash else ()
        self._cast = {role: self._on[tile] for role, tile in zip(Role, tiles, strict=False)}
        self._after_clash = self._by_skill = False

    def tell(self, events: Iterable[Event]) -> Iterator[Entry]:
        for event in events:
            if entry := self._of_kings(event) or self._of_spirits(event) or self._of_clash(event):
                yield entry

    def _of_kings(self, event: Event) -> Entry | None:
        tr = self._tr
        match event:
            case board.TurnBegan(seat, number):
                self._after_clash = self._by_skill = False
                return Entry(tr("log.turn", round=number, who=self._kings[seat]))
            case board.Drew(seat, card):
                return self._king(seat, "drew" if card else "drew.unseen", card, detail=self._by_skill)
            case board.Reshuffled(seat):
                return self._king(seat, "reshuffled")
            case board.Offered(seat, card):
                return self._king(seat, "offered", card)
            case board.SpellCast(seat, card, tile):
                self._by_skill, target = True, self._on.get(tile) if tile is not None else None
                return self._king(seat, "cast.at" if target else "cast", card, whom=target and self._name(target))
            case board.ManaChanged(seat, amount) if self._by_skill:
                return self._king(seat, "mana", detail=True, value=amount)
            case board.CandlesChanged(seat, change, lit, cause):
                key = f"candles.{cause}" if f"log.candles.{cause}" in tr else "candles"
                follows = cause in (board.CandleCause.BLOW, board.CandleCause.SKILL)
                return self._king(seat, key, detail=follows, before=max(0, lit - change), after=max(0, lit))
            case board.TallyChanged(tally):
                return Entry(describe_report(tr, Report(tally.darkness, 0, tally.coins)), PLAYER, detail=True)
            case board.SkillFired(seat, tile, keyword):
                self._by_skill, key = True, "skill" if keyword else "skill.unnamed"
                if tile in self._on:
                    return self._spirit(self._on[tile], key, skill=name_ability(tr, keyword))
                return self._king(seat, key, skill=name_ability(tr, keyword))
            case board.BattleEnded(victor):
                return self._king(victor, "victor")
        return None

    def _of_spirits(self, event: Event) -> Entry | None:
        tr, on = self._tr, self._on
        match event:
            case board.SpiritPlaced(seat, tile, card, face_down):
                on[tile] = _Spirit(seat, card)
                return self._king(seat, ("set" if card else "set.unseen") if face_down else "summoned", card)
            case board.Flipped(tile, card, face_down):
                on[tile].card = card
                return self._spirit(on[tile], "lurked" if face_down else "appeared")
            case board.Moved(tile, to):
                on[to] = on.pop(tile)
                return self._spirit(
                    on[to], self._kind_of_move(tile, to), detail=self._by_skill and not self._after_clash
                )
            case board.Swapped(tile, to):
                on[tile], on[to] = on[to], on[tile]
                return self._spirit(on[to], "swapped", whom=self._name(on[tile]))
            case board.LandChanged(tile, land) if tile in on:
                element = tr(f"element.{land.element}")
                return self._spirit(on[tile], "land", detail=self._by_skill, element=element, level=land.level)
            case board.Attacked(seat, tile, to):
                self._cast = {role: on[at] for role, at in zip(Role, (tile, to), strict=True) if at is not None}
                whom = self._kings[1 - seat] if to is None else self._name(on[to])
                return self._spirit(on[tile], "attacked", whom=whom)
            case board.HealthChanged(int(tile), change, hp):
                on[tile].hp = hp
                return self._spirit(on[tile], "health", detail=True, before=hp - change, after=hp)
            case board.SpellTurned(int(tile)):
                return self._spirit(on[tile], "spell_turned", detail=True)
            case board.Enchanted(int(tile), skill):
                return self._spirit(on[tile], "enchanted", detail=True, skill=describe_within(tr, skill))
            case board.Afflicted(int(tile), status, turns):
                return self._spirit(on[tile], "afflicted", detail=True, status=tr(f"status.{status}"), count=turns)
            case board.StatusFelt(int(tile), status):
                return self._spirit(on[tile], "skill", skill=tr(f"status.{status}"))
            case board.Transformed(int(tile), card, hp):
                entry = self._spirit(on[tile], "transformed", detail=True, card=name_card(tr, card.id), value=hp)
                on[tile].card, on[tile].hp = card, hp
                return entry
            case board.SpiritLeft(tile, fell):
                return self._spirit(on.pop(tile), "fell" if fell else "returned")
        return None

    def _of_clash(self, event: Event) -> Entry | None:
        tr, cast = self._tr, self._cast
        match event:
            case clash.ItemShown(role, card):
                cast[role].held = card
                return self._spirit(cast[role], "item", card=name_card(tr, card.id))._replace(card=card)
            case clash.OrderSettled(first):
                self._by_skill = False
                is_usual = first is Role.ATTACKER and not self._foreseen
                return None if is_usual else self._spirit(cast[first], f"first.{first}")
            case clash.ItemBroken(role) | clash.ItemStolen(role):
                thief = cast[Role.DEFENDER if role is Role.ATTACKER else Role.ATTACKER]
                thief.held = cast[role].held if isinstance(event, clash.ItemStolen) else thief.held
                cast[role].held = None
                return self._spirit(cast[role], type(event).__name__)
            case clash.Outmatched(role):
                return self._spirit(cast[role], type(event).__name__)
            case clash.Boosted(role):
                cast[role].layers = event.layers
                return self._boosted(cast[role], event)
            case clash.Pierced(role, hp):
                return self._spirit(cast[role], "Pierced", skill=name_piercing(tr, event), value=hp)
            case clash.BlowsCounted(role, value) | clash.Struck(role, value) | clash.Regenerated(role, value):
                return self._spirit(cast[role], type(event).__name__, value=value)
            case clash.Nullified(role, value):
                return self._spirit(cast[role], "Nullified", detail=True, value=value)
            case clash.Hurt(role, harm, damage):
                losses = self._losses(cast[role], event)
                return self._spirit(cast[role], f"hurt.{harm}", detail=True, value=damage, losses=losses)
            case clash.DeathRolled(role, percent, _, killed):
                outcome = "killed" if killed else "foreseen" if self._foreseen else "spared"
                return self._spirit(cast[role], f"death.{outcome}", detail=True, percent=percent)
            case clash.ClashEnded():
                self._after_clash, self._by_skill = True, False
        return None

    def _kind_of_move(self, tile: Tile, to: Tile) -> str:
        spirit = self._on[to]
        if self._after_clash and any(spirit is fighter for fighter in self._cast.values()):
            self._after_clash = False
            return f"advanced.{Role.ATTACKER if spirit is self._cast[Role.ATTACKER] else Role.DEFENDER}"
        if tile // RANKS != to // RANKS:
            return "moved.aside"
        return "moved.forward" if depth(to, spirit.owner) > depth(tile, spirit.owner) else "moved.back"

    def _boosted(self, spirit: _Spirit, event: clash.Boosted) -> Entry:
        tr = self._tr
        gains = [tr("log.gain.atk", change=signed(event.atk_change), value=event.atk)] * bool(event.atk_change)
        gains += [tr("stat.hp", value=signed(event.hp_change))] * bool(event.hp_change)
        source = tr(f"source.{event.source}")
        if event.source is clash.Source.ITEM:
            source = name_card(tr, spirit.held.id) if spirit.held else tr("keyword.unnamed")
        elif givers := tr.join(name_ability(tr, giver) for giver in dict.fromkeys(event.givers) if giver):
            source = tr("log.givers", source=source, givers=givers)
        return self._spirit(spirit, "boosted", source=source, gains=tr.join(gains))

    def _losses(self, spirit: _Spirit, event: clash.Hurt) -> str:
        """Layer by layer, in the order in which they go."""
        tr, left = self._tr, asdict(event.layers)
        changes = [(f"layer.{name}", before, left[name]) for name, before in asdict(spirit.layers).items()]
        losses = [tr(key, value=tr("hud.change", before=a, after=b)) for key, a, b in changes if a != b]
        if spirit.hp != event.hp or not losses:
            unchanged = spirit.hp in (None, event.hp)
            base = event.hp if unchanged else tr("hud.change", before=spirit.hp, after=event.hp)
            losses.append(tr("card.hp", value=base))
        spirit.hp, spirit.layers = event.hp, event.layers
        return tr.join(losses)

    def _name(self, spirit: _Spirit) -> str:
        return name_card(self._tr, spirit.card.id) if spirit.card else self._tr("log.unseen")

    def _spirit(self, spirit: _Spirit, key: str, *, detail: bool = False, **values: object) -> Entry:
        text = self._tr(f"log.{key}", who=self._name(spirit), **values)
        return Entry(text[:1].upper() + text[1:], spirit.owner, detail, spirit.card)

    def _king(
        self, seat: Seat, key: str, card: CardCopy | None = None, *, detail: bool = False, **values: object
    ) -> Entry:
        name = card and name_card(self._tr, card.id)
        return Entry(self._tr(f"log.{key}", who=self._kings[seat], card=name, **values), seat, detail, card)
