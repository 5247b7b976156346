from components.board import Hand, Spent
from components.board_actions import Cast
from components.board_events import SpellCast
from components.cards import Card, Spell
from components.refusals import Refusal
from components.terms import Seat
from components.triggers import Trigger
from systems.board import zones
from systems.board.commands.command import Command, Spirits, card_refusal, hand_card
from systems.board.geometry import spirit_at, tiles
from systems.skills.queue import announce, announce_to_side
from systems.skills.spells import is_aimed, reached_by
from systems.world import World


class CastCommand(Command[Cast]):
    """A spell's skills fire, and it is out for the rest of the battle. One that would do nothing is refused."""

    def allowed(self, world: World, seat: Seat, own: Spirits) -> list[Cast]:
        casts: list[Cast] = []
        for index, spell in enumerate(zones.cards_in(world, seat, Hand)):
            if world.has(spell, Spell) and (reached := reached_by(world, spell)):
                aims = [Cast(index, tile) for tile in tiles(world) if spirit_at(world, tile) in reached]
                casts += aims if is_aimed(world, spell) else [Cast(index)]
        return casts

    def refusal(self, world: World, seat: Seat, action: Cast) -> Refusal | None:
        if refusal := card_refusal(world, seat, action.card):
            return refusal
        spell = hand_card(world, seat, action.card)
        if not world.has(spell, Spell):
            return Refusal.NOT_A_SPELL
        aimed = is_aimed(world, spell)
        if aimed != (action.tile is not None):
            return Refusal.NEEDS_A_TARGET if aimed else Refusal.TAKES_NO_TARGET
        if action.tile is None:
            return None if reached_by(world, spell) else Refusal.NOTHING_TO_AFFECT
        if action.tile not in tiles(world):
            return Refusal.NO_SUCH_TILE
        return None if spirit_at(world, action.tile) in reached_by(world, spell) else Refusal.NOT_A_TARGET

    def price(self, world: World, seat: Seat, action: Cast) -> int:
        return world.get(hand_card(world, seat, action.card), Card).cost

    def process(self, world: World, seat: Seat, action: Cast) -> None:
        spell = hand_card(world, seat, action.card)
        zones.take_from(world, Hand, spell)
        zones.add_to(world, Spent, spell)
        world.emit(SpellCast(seat, world.get(spell, Card).copy, action.tile))
        announce(world, Trigger.CAST, spell, None if action.tile is None else spirit_at(world, action.tile))
        announce_to_side(world, Trigger.SPELL, seat)
