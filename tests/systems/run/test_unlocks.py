import pytest
from msgspec.structs import replace

from components.definitions import CollectionDef, Feat, Gate, SummonerDef
from components.run import Bookmark, Ending, Epilogue, Telling, Unlocks
from components.terms import ClashRule, StalemateRule, Switches
from systems.run.unlocks import newly_earned, open_curses, open_summoners
from tests.journey import DECK, WORDS, Journey, small_game

NOTHING, WON, LOST = Unlocks(), Epilogue(Ending.VICTORY, told=True), Epilogue(Ending.DEFEAT, told=True)


def game_asking(*feats):
    return replace(
        small_game(), summoners=small_game().summoners | {"nun": SummonerDef("nun", WORDS, "", DECK, unlock=feats)}
    )


def standing(options=None, **changes):
    view = Journey("rest").view
    return replace(view, options=replace(view.options, **options or {}), **changes)


@pytest.mark.parametrize(
    ("feat", "short", "enough"),
    [
        (Feat(Gate.MIDDLE), {"floor": 5}, {"floor": 6}),
        (Feat(Gate.MIDDLE), {"floor": 4}, {"floor": 4, "options": {"floors": 8}}),
        (Feat(Gate.LAST), {"floor": 11}, {"floor": 12}),
        (Feat(darkness=80), {"darkness": 79}, {"darkness": 80}),
        (Feat(spirits=2), {"gathered": ("a",)}, {"gathered": ("a", "b")}),
        (Feat(curse=3), {"options": {"curse": 2}}, {"options": {"curse": 3}}),
        (Feat(ending=(Ending.DEFEAT,)), {"scene": WON}, {"scene": LOST}),
        (Feat(ending=tuple(Ending), darkness=80), {"darkness": 90}, {"darkness": 90, "scene": LOST}),
        (Feat(ending=tuple(Ending), darkness=80), {"scene": LOST}, {"darkness": 90, "scene": LOST}),
    ],
)
def test_a_feat_opens_its_summoner(feat, short, enough):
    game = game_asking(feat)
    assert newly_earned(game, standing(**short), NOTHING).summoners == ()
    assert newly_earned(game, standing(**enough), NOTHING).summoners == ("nun",)


def test_any_one_feat_will_do_and_counts_once():
    game, view = game_asking(Feat(Gate.LAST), Feat(darkness=5)), standing(darkness=5)
    assert open_summoners(game, NOTHING) == ["walker"]
    assert open_summoners(game, held := newly_earned(game, view, NOTHING)) == ["walker", "nun"]
    assert newly_earned(game, view, held) == NOTHING


def test_a_summoner_stays_open_under_a_new_id():
    game = replace(game_asking(Feat(Gate.LAST)), renames={"abbess": "nun"})
    assert open_summoners(game, Unlocks(("abbess",))) == ["walker", "nun"]


@pytest.mark.parametrize(("held", "played", "opened"), [(0, 0, 1), (3, 3, 4), (3, 2, 0), (10, 10, 0)])
def test_a_win_at_the_highest_level_opens_the_next(held, played, opened):
    assert newly_earned(small_game(), standing({"curse": played}, scene=WON), Unlocks(curse=held)).curse == opened
    assert newly_earned(small_game(), standing({"curse": played}, scene=LOST), Unlocks(curse=held)).curse == 0
    assert open_curses(small_game(), Unlocks(curse=held)) == list(range(held + 1))


@pytest.mark.parametrize(("closing", "opened"), [(True, 1), (False, 0)])
def test_a_win_counts_as_soon_as_its_ending_is_being_told(closing, opened):
    telling = Telling(Bookmark("victory"), then=Ending.VICTORY, closing=closing)
    assert newly_earned(small_game(), standing(scene=telling), NOTHING).curse == opened


@pytest.mark.parametrize(
    ("options", "opened"),
    [
        ({"floors": 8}, 0),
        ({"opponent": "random"}, 0),
        ({"switches": Switches(ClashRule.COMPARE)}, 0),
        ({"switches": Switches(stalemate=StalemateRule.RETURN_TO_HAND)}, 0),
        ({"switches": Switches(ClashRule.LAYERED, StalemateRule.STAY), "core": "cards"}, 1),
    ],
)
def test_changed_rules_or_length_open_summoners_but_no_curse(options, opened):
    game = game_asking(Feat(ending=(Ending.VICTORY,)))
    assert newly_earned(game, standing(options, scene=WON), NOTHING) == Unlocks(("nun",), opened)


def test_a_collection_earns_nothing():
    game = replace(game_asking(Feat(ending=(Ending.VICTORY,))), collection=CollectionDef("c", WORDS, "s", "walker"))
    assert newly_earned(game, standing(scene=WON), NOTHING) == NOTHING
