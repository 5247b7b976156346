import re
from collections import Counter

import msgspec

from components.definitions import CardKind, Cue, EncounterKind
from components.terms import Rarity
from game.mods.loader import load_catalog

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def texts_in(value):
    if isinstance(value, dict) and value.keys() & {"en", "ja"}:
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)


def test_it_loads_with_no_warning():
    assert load_catalog()[1] == []


def test_it_has_enough_cards(catalog):
    found = [card for card in catalog.cards.values() if card.collectible]
    spirits = [card for card in found if card.is_spirit]
    assert len(spirits) >= 12
    assert {card.rarity for card in spirits} == set(Rarity)
    assert len(found) - len(spirits) >= 6
    assert [card.id for card in found if not card.skills] == []


def test_it_has_enough_foes(catalog):
    kinds = Counter(encounter.kind for encounter in catalog.encounters.values())
    assert kinds[EncounterKind.OPPONENT] >= 4
    assert set(kinds) == set(EncounterKind)


def test_each_general_has_a_rule_of_its_own_and_one_compares(catalog):
    generals = [each for each in catalog.encounters.values() if each.kind.endswith("general")]
    assert [each.id for each in generals if not (each.skills or each.rules.clash or each.rules.stalemate)] == []
    assert any(each.rules.clash == "compare" for each in generals)


def test_a_run_starts_with_eight_cards_and_ten_candles(catalog):
    decks = ([catalog.cards[card].kind for card in summoner.deck] for summoner in catalog.summoners.values())
    assert {len(kinds) - kinds.count(CardKind.CHARM) for kinds in decks} == {8}
    board = catalog.tuning.board
    assert (board.candles, board.opening_hand, board.hand_limit, catalog.tuning.run.floors) == (10, 3, 7, 12)


def test_every_card_can_be_paid_for(catalog):
    assert [card.id for card in catalog.cards.values() if card.cost > catalog.tuning.board.mana_limit] == []


def test_the_police_grow_harsher_and_the_abyss_rarer(catalog):
    run = catalog.tuning.run
    penalties = sorted((each.from_darkness, each.candles, each.cards) for each in run.police.penalties)
    _, candles, cards = zip(*penalties, strict=True)
    assert (list(candles), list(cards)) == (sorted(candles), sorted(cards))
    assert cards[0] == 0 < cards[-1]
    assert run.police.flee_chance_at_0 > run.police.flee_chance_at_100
    plain, dark = (odds[Rarity.RARE] / sum(odds.values()) for odds in (run.odds, run.abyss_odds))
    assert dark > plain


def test_every_foe_has_five_lines_and_one_for_each_moment(catalog):
    for encounter in catalog.encounters.values():
        assert set(encounter.speech) == set(Cue), encounter.id
        assert sum(map(len, encounter.speech.values())) >= 5, encounter.id


def test_every_text_is_in_english_and_japanese(catalog):
    parts = (catalog.cards, catalog.encounters, catalog.summoners, catalog.tales, catalog.scenarios)
    parts += (catalog.actions, catalog.statuses, catalog.goods, catalog.enemies)
    texts = list(texts_in(msgspec.to_builtins(parts)))
    assert len(texts) > 100
    assert [text for text in texts if not text.get("en") or JAPANESE.search(text["en"])] == []
    assert [text for text in texts if not JAPANESE.search(text.get("ja", ""))] == []
