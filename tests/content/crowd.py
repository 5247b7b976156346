"""Crowded battles, played at random, in which to see whether a skill changes anything."""

from msgspec.structs import replace

from components.board import Board, Land, Tally, Turn
from components.board_actions import Cast, Lurk, Offer, Redraw
from components.cards import Candles, Dice
from components.definitions import CardKind, OpeningSpirit
from components.skills import Synthesis
from components.terms import PLAYER, RANKS, CardCopy, Element, Switches
from systems.board import battle, setup, sight
from systems.board.kings import change_mana
from systems.board.settling import settle
from systems.dice import Stream
from systems.run.summoner import fusion_of
from systems.world import TABLE
from tests.cards import base_game, deed, define, on_cast, spell, spirit, sword
from tests.play.test_battles import pick
from tests.scene import board_tuning

CARDS = base_game().cards
FOILS = [
    spirit(30, 40, "反射[1/2]", "steal_item", id="foil_mirror"),
    spirit(50, 30, id="foil_brute"),
    sword(10, id="foil_sword"),
    spell(on_cast("enemies", deed("damage", 10)), id="foil_hail"),
]
"""What the skills that answer another's need to meet."""
BATTLES, ACTIONS = 200, 50


def crowded_battle(catalog, card, seed):
    """The card in the thick of others, with mana to spare."""
    dice, tuning = Stream(seed), board_tuning(opening_hand=5, income=70)
    playable = [each.id for each in catalog.cards.values() if each.kind is not CardKind.CHARM]
    spirits = [each.id for each in catalog.cards.values() if each.is_spirit]
    foils, darkness = [foil["id"] for foil in FOILS], dice.below(100)

    def side(deck, posted, skills=()):
        posts = dice.shuffled((lane, rank) for lane in (-1, 0, 1) for rank in ("front", "back"))[:4]
        opening = [OpeningSpirit(dice.choice(posted), *post, face_down=dice.below(4) == 0) for post in posts]
        deck = [CardCopy(each) for each in deck + dice.shuffled(playable)[:4]]
        return setup.Side(deck, Candles(dice.choice((3, 3, 9)), 10), skills, opening=opening, darkness=darkness)

    worn = card.kind is CardKind.CHARM
    own = side(
        dice.shuffled(spirits)[:3] if worn else [card.id] * 3,
        spirits + [card.id] * 60 * card.is_spirit,
        card.skills * worn,
    )
    lands = [Land(dice.choice(list(Element)), dice.between(1, 3)) for _ in range(3 * RANKS)]
    board = Board(3, PLAYER, Switches(), tuning)
    world = setup.deal(catalog, board, lands, (own, side(foils, spirits + foils[:2] * 10)), seed)
    world.update(TABLE, Turn, round=dice.below(9))
    return world


def facts(world):
    """What matters to the players. An event, or an enchantment or status that never comes to anything, does not."""
    view = sight.view_for(world, PLAYER)
    tiles = [(t.land, t.spirit and replace(t.spirit, enchantments=(), shapes=(), statuses=())) for t in view.tiles]
    legal = [action for action in battle.legal_actions(world) if not isinstance(action, Cast)]
    return tiles, [replace(side, skills=()) for side in view.sides], world.find(TABLE, Tally), legal


def follow(world, seat, action, price):
    """A spell that has lost its skill would be refused, which would prove nothing of the skill."""
    if isinstance(action, Cast):
        change_mana(world, seat, -price)
        battle.COMMANDS[Cast].process(world, seat, action)
        settle(world)
    else:
        battle.apply(world, seat, action)


def takes_effect(card, index, battles=BATTLES):
    """Whether some battle goes otherwise when the same actions are played with that one skill removed."""
    if isinstance(card.skills[index], Synthesis):
        catalog, copy = replace(base_game(), cards=CARDS | {card.id: card}), CardCopy(card.id)
        return any(fusion_of(catalog, copy, CardCopy(other)) not in (None, copy) for other in CARDS)
    pair = card, replace(card, skills=card.skills[:index] + card.skills[index + 1 :])
    known = CARDS | {foil["id"]: define(foil) for foil in FOILS}
    for seed in range(battles):
        world, control = (crowded_battle(replace(base_game(), cards=known | {c.id: c}), c, seed) for c in pair)
        dice = Stream(seed)
        for _ in range(ACTIONS):
            if facts(world) != facts(control):
                return True
            if not (legal := [a for a in battle.legal_actions(world) if not isinstance(a, Lurk | Offer | Redraw)]):
                break
            seat, action = sight.view_for(world, PLAYER).turn.acting, pick(dice, legal)
            follow(control, seat, action, battle.quote(world, seat, action).price)
            battle.apply(world, seat, action)
            control.set(TABLE, world.get(TABLE, Dice))  # a roll that was merely made is no effect
    return False
