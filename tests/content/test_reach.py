"""Everything that is shipped can be met in a run."""

from msgspec.structs import replace

from components.definitions import CardKind, EncounterKind
from components.run import RunOptions
from components.triggers import Revive
from systems.run import run
from systems.run.road import lay_road
from systems.run.summoner import charms_of
from tests.cards import base_game
from tests.journey import Journey

GAME = replace(base_game(), summoners={"walker": base_game().summoners["pilgrim"]})
MOST_TRIES = 2000


def arriving(kind, seed, darkness=0):
    return Journey(kind, game=GAME, deck=["yurei"] * 8, seed=seed, darkness=darkness).scene


def never_met(wanted, met_with):
    left = set(wanted)
    assert left
    for seed in range(MOST_TRIES):
        if not (left := left - set(met_with(seed))):
            break
    return left


def foes(*kinds):
    return [foe.id for foe in GAME.encounters.values() if foe.kind in kinds]


def test_every_spirit_lies_in_some_grave():
    spirits = [card.id for card in GAME.cards.values() if card.is_spirit and card.collectible]
    assert never_met(spirits, lambda seed: (grave.id for grave in arriving("graveyard", seed).graves)) == set()


def test_every_item_spell_and_charm_is_on_some_stall():
    wares = [card.id for card in GAME.cards.values() if not card.is_spirit and card.collectible]
    assert never_met(wares, lambda seed: (ware.card.id for ware in arriving("merchant", seed).wares)) == set()


def test_every_opponent_and_general_stands_on_some_road():
    wanted = foes(EncounterKind.OPPONENT, EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL)
    floors = GAME.tuning.run.floors
    assert never_met(wanted, lambda seed: (node.encounter for node in lay_road(GAME, seed, floors))) == set()


def test_every_officer_keeps_some_checkpoint():
    officers = foes(EncounterKind.OFFICER)
    assert never_met(officers, lambda seed: [arriving("police", seed, darkness=seed % 10 * 10).officer]) == set()


def test_what_cannot_be_collected_is_worn_by_a_summoner_or_played_by_a_foe_or_laid_on_by_a_curse():
    game = base_game()
    worn = {charm for who in game.summoners for charm in charms_of(run.start(game, RunOptions(1, who, 12)))}
    played = {card for foe in game.encounters.values() for card in foe.deck}
    deeds = (deed for foe in game.encounters.values() for rule in foe.skills for deed in getattr(rule, "deeds", ()))
    played |= {deed.card for deed in deeds if isinstance(deed, Revive)}
    burdens = {card for curse in game.curses.values() for card in curse.start.cards}
    kept_out = [c for c in game.cards.values() if not c.collectible and not c.is_body and c.id not in burdens]
    assert [card.id for card in kept_out if card.id not in (worn if card.kind is CardKind.CHARM else played)] == []
