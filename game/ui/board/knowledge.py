"""The player's seat: its view of the battle, and what it can work out from that alone."""

import functools
from collections.abc import Hashable, Iterator

from components import board_actions as do
from components.board import Down, HasAttacked, Phase
from components.board_actions import BoardAction, Quote
from components.board_view import BoardView, SpiritView
from components.cards import Stunned
from components.clash import HpLayers
from components.definitions import CardDef, CardKind, Catalog
from components.foresight import Foresight, Threats
from components.refusals import Refusal
from components.terms import Role, Tile
from game.ui.board.layout import InHand, OnKing, OnTile
from systems.board.forecast import Forecaster
from systems.board.foresight import Strike
from systems.board.threats import ThreatSurvey
from systems.cards import other

Selection = InHand | OnTile
_SPENT = frozenset((Down(), HasAttacked(), Stunned()))


def is_resting(spirit: SpiritView, view: BoardView) -> bool:
    """Out of its owner's turn being down changes nothing, so the mark would only be noise."""
    return spirit.owner == view.turn.seat and not _SPENT.isdisjoint(spirit.marks)


class SeatKnowledge:
    """One is made for each view, and remembers its answers, since every frame asks the same questions.

    It says which actions a gesture could mean. Whether they are legal is for the rules to say.
    """

    def __init__(self, catalog: Catalog, view: BoardView) -> None:
        self.view, self.foe = view, other(view.seat)
        self._catalog = catalog
        self.hand: list[CardDef] = [catalog.cards[copy.id] for copy in view.hand]
        self._quotes: dict[BoardAction, Quote] = {}
        self._foreseen: dict[tuple[Strike, ...], Foresight] = {}
        self._survey = ThreatSurvey(view, catalog)
        self._surveying = self._survey.work()
        self._sizes: dict[tuple[Tile, Role], tuple[int, HpLayers]] = {}
        self._targets: dict[Selection, list[Hashable]] = {}

    @functools.cached_property
    def forecaster(self) -> Forecaster:
        return Forecaster(self.view, self._catalog)

    def study(self) -> Iterator[object]:
        """Works out, a little at each step, what the screen will ask once the animation has ended."""
        yield self.forecaster
        for tile, seen in enumerate(self.view.tiles):
            if seen.spirit and seen.spirit.card and seen.spirit.hp is not None:
                yield from (self.size_up(tile, role) for role in Role)
        for thing in self._own() if self.must_act else ():
            yield self.can_act(thing)

    def survey_threats(self) -> None:
        """Takes the work on `threats` one step further."""
        if self.must_act and self.view.turn.phase in (Phase.PREPARE, Phase.BATTLE):
            next(self._surveying, None)

    @property
    def threats(self) -> Threats | None:
        return self._survey.threats

    def spirit(self, tile: Tile) -> SpiritView:
        """For a tile that is known to be taken."""
        spirit = self.view.tiles[tile].spirit
        assert spirit
        return spirit

    def size_up(self, tile: Tile, role: Role) -> tuple[int, HpLayers]:
        if (tile, role) not in self._sizes:
            self._sizes[tile, role] = self.forecaster.size_up(tile, role)
        return self._sizes[tile, role]

    @functools.cached_property
    def unplayable(self) -> frozenset[int]:
        """Places in the hand."""
        return frozenset(place for place in range(len(self.hand)) if not self.can_act(InHand(place)))

    @functools.cached_property
    def able(self) -> list[Selection]:
        """The spirits and cards that can act."""
        return [thing for thing in self._own() if self.can_act(thing)]

    @property
    def must_act(self) -> bool:
        return self.view.turn.acting == self.view.seat and self.view.turn.phase is not Phase.OVER

    def quote(self, action: BoardAction) -> Quote:
        if action not in self._quotes:
            self._quotes[action] = self.forecaster.quote(action)
        return self._quotes[action]

    def allows(self, action: BoardAction) -> bool:
        return self.quote(action).refusal is None

    def foresee(self, *actions: Strike) -> Foresight:
        if actions not in self._foreseen:
            self._foreseen[actions] = self.forecaster.foresee(*actions)
        return self._foreseen[actions]

    def strike_meant(self, selection: Selection | None, focus: object) -> Strike | None:
        """The legal attack that the focus aims, or in a clash the item that it is on, or else no item."""
        if self.view.clash:
            return item if isinstance(focus, InHand) and self.allows(item := do.PlayItem(focus.place)) else do.Pass()
        return next((action for action in self.allowed(selection, focus) if isinstance(action, Strike)), None)

    def attacks(self) -> list[do.AttackSpirit | do.AttackKing]:
        spirits = (thing for thing in self.able if isinstance(thing, OnTile))
        actions = (action for one in spirits for target in self.targets(one) for action in self.allowed(one, target))
        return [action for action in actions if isinstance(action, do.AttackSpirit | do.AttackKing)]

    def items_for(self, attack: do.AttackSpirit) -> list[do.PlayItem]:
        return self.forecaster.items_for(attack)

    def selectable(self, thing: object) -> Selection | None:
        if isinstance(thing, InHand) and thing.place < len(self.hand):
            return thing
        if isinstance(thing, OnTile) and (spirit := self.view.tiles[thing.tile].spirit):
            return thing if spirit.owner == self.view.seat else None
        return None

    def meanings(self, selection: Selection | None, target: object) -> list[BoardAction]:
        match selection, target:
            case InHand(card), OnTile(tile) if self.hand[card].kind is CardKind.SPELL:
                return [do.Cast(card, tile if self._is_aimed(card) else None)]
            case InHand(card), OnTile(tile):
                return [do.Summon(card, tile), do.SetFaceDown(card, tile)]
            case OnTile(tile), OnKing(seat) if seat == self.foe:
                return [do.AttackKing(tile)]
            case OnTile(tile), OnTile(to) if to != tile:
                spirit = self.view.tiles[to].spirit
                if spirit is None:
                    return [do.Move(tile, to)]
                return [do.Swap(tile, to) if spirit.owner == self.view.seat else do.AttackSpirit(tile, to)]
        return []

    def allowed(self, selection: Selection | None, target: object) -> list[BoardAction]:
        return [action for action in self.meanings(selection, target) if self.allows(action)]

    def commands_for(self, selection: Selection | None) -> list[BoardAction]:
        """Those that need no target."""
        match selection:
            case InHand(card) if self.hand[card].kind is CardKind.SPELL and not self._is_aimed(card):
                return [do.Cast(card), do.Offer(card)]
            case InHand(card):
                return [do.Offer(card)]
            case OnTile(tile):
                spirit = self.view.tiles[tile].spirit
                return [do.Appear(tile)] if spirit and spirit.face_down else [do.Raise(tile), do.Lurk(tile)]
        return []

    def targets(self, selection: Selection) -> list[Hashable]:
        if selection not in self._targets:
            places: list[Hashable] = [*(OnTile(tile) for tile in range(len(self.view.tiles))), OnKing(self.foe)]
            self._targets[selection] = [place for place in places if self.allowed(selection, place)]
        return self._targets[selection]

    def can_act(self, thing: Selection) -> bool:
        """Offering apart, which any card can do."""
        if isinstance(thing, InHand):
            return self.allows(do.PlayItem(thing.place)) or bool(self.targets(thing))
        return bool(self.targets(thing)) or any(map(self.allows, self.commands_for(thing)))

    def _own(self) -> list[Selection]:
        things = [*map(OnTile, range(len(self.view.tiles))), *map(InHand, range(len(self.hand)))]
        return [own for thing in things if (own := self.selectable(thing))]

    def _is_aimed(self, card: int) -> bool:
        return self.quote(do.Cast(card)).refusal is Refusal.NEEDS_A_TARGET
