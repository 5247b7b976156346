"""The attacker, then the defender, picks an item or passes.

Both are asked even with an empty hand, so that the flow of a clash tells nothing of what a hand holds.
"""

from components.board import Chosen, Phase, Turn
from components.board_actions import Pass, PlayItem
from components.cards import Card
from components.refusals import Refusal
from components.terms import Seat
from systems.board.clashes import fight_clash
from systems.board.commands.command import Command, Spirits, card_refusal, hand_card, hand_places
from systems.cards import king_of, other, owner_of
from systems.clash.fighters import fighters
from systems.clash.items import can_hold
from systems.world import TABLE, World


class PlayItemCommand(Command[PlayItem]):
    phases = (Phase.ITEMS,)
    capped = False
    pays_at_once = False

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[PlayItem]:
        return [play for play in map(PlayItem, hand_places(world, seat)) if not self.refusal(world, seat, play)]

    def refusal(self, world: World, seat: Seat, action: PlayItem) -> Refusal | None:
        if refusal := card_refusal(world, seat, action.card):
            return refusal
        fighter = next(fighter for fighter in fighters(world) if owner_of(world, fighter) == seat)
        return None if can_hold(world, fighter, hand_card(world, seat, action.card)) else Refusal.CANNOT_ASSIST

    def price(self, world: World, seat: Seat, action: PlayItem) -> int:
        return world.get(hand_card(world, seat, action.card), Card).cost

    def process(self, world: World, seat: Seat, action: PlayItem) -> None:
        world.set(king_of(seat), Chosen(hand_card(world, seat, action.card)))
        _chosen(world, seat)


class PassCommand(Command[Pass]):
    phases = (Phase.ITEMS,)
    capped = False

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Pass]:
        return [Pass()]

    def process(self, world: World, seat: Seat, action: Pass) -> None:
        _chosen(world, seat)


def _chosen(world: World, seat: Seat) -> None:
    if seat == world.get(TABLE, Turn).seat:
        world.update(TABLE, Turn, acting=other(seat))
    else:
        fight_clash(world)
