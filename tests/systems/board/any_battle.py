"""A crowded battle of shipped cards, charms and generals' rules, dealt at random."""

from hypothesis import HealthCheck, Phase, settings

from components.board import MAX_LAND_LEVEL, Board, Land
from components.board_actions import KeepHand
from components.cards import Candles
from components.definitions import CardKind, OpeningSpirit
from components.terms import PLAYER, RANKS, SEATS, CardCopy, ClashRule, Element, StalemateRule, Switches
from systems.board import battle, setup
from tests.cards import base_game, written_cards


def examples(count):
    """The same each time, and not shrunk: a smaller seed is no simpler."""
    unfussy = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
    return settings(max_examples=count, derandomize=True, phases=[Phase.generate], **unfussy)


def any_battle(chance):
    catalog, lanes = base_game(), chance.choice((3, 3, 5))
    cards = list(written_cards(catalog).values())
    spirits = [card.id for card in cards if card.is_spirit]
    playable = [CardCopy(card.id) for card in cards if card.kind is not CardKind.CHARM]
    rules = [card.skills for card in cards if card.kind is CardKind.CHARM]
    rules += [encounter.skills for encounter in catalog.encounters.values() if encounter.skills]

    def side():
        opening = [
            OpeningSpirit(
                card=chance.choice(spirits), lane=lane - lanes // 2, rank=rank, face_down=chance.random() < 0.2
            )
            for lane in range(lanes)
            for rank in ("front", "back")
            if chance.random() < (0.9 if rank == "front" else 0.4)
        ]
        skills = [skill for rule in chance.sample(rules, 2) for skill in rule]
        return setup.Side(chance.sample(playable, 10), Candles(10, 10), skills, 60, 0, opening, chance.randrange(100))

    switches = chance.choice(
        (*[Switches()] * 4, Switches(ClashRule.COMPARE), Switches(None, StalemateRule.RETURN_TO_HAND))
    )
    lands = [Land(chance.choice(list(Element)), chance.randint(1, MAX_LAND_LEVEL)) for _ in range(lanes * RANKS)]
    board = Board(lanes, PLAYER, switches, catalog.tuning.board)
    world = setup.deal(catalog, board, lands, [side() for _ in SEATS], chance.getrandbits(32))
    for seat in SEATS:
        battle.apply(world, seat, KeepHand())
    return world
