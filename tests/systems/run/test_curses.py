import pytest
from msgspec.structs import replace

from components.definitions import CurseDef, EncounterKind, FoeCurse, RoadCurse, StartCurse
from components.run import RunOptions
from components.skills import Regeneration
from systems.run import run
from systems.run.curses import cursed
from tests.journey import DECK, WORDS, Journey, small_game


def game_under(*curses):
    """One to a level."""
    laid = {f"c{level}": CurseDef(f"c{level}", level, WORDS, **parts) for level, parts in enumerate(curses, 1)}
    return replace(small_game(), curses=laid)


def under(**road):
    return cursed(game_under({"road": RoadCurse(**road)}), 1)


def test_each_level_adds_to_those_below_and_never_counts_twice():
    game = game_under({"road": RoadCurse(grave_darkness=3)}, {"road": RoadCurse(grave_darkness=4)})
    assert [cursed(game, level).tuning.run.graveyard.darkness for level in (0, 1, 2, 9)] == [10, 13, 17, 17]
    assert cursed(cursed(game, 2), 1) == cursed(game, 1)
    assert cursed(cursed(game, 2), 0) is game


def test_graves_are_darker_fewer_and_better_kept():
    journey = Journey("graveyard", game=under(grave_darkness=5, fewer_graves=1, warden_chance=30))
    assert (len(journey.scene.graves), journey.option("dig_deeper").chance) == (2, 20)
    assert journey.choose("dig").darkness == 15


def test_every_price_rises():
    plain, dear = (Journey("merchant", coins=999, game=game) for game in (small_game(), under(price_rise=100)))
    assert [2 * option.change.coins for option in plain.view.choices] == [o.change.coins for o in dear.view.choices]


def test_hunts_police_and_rests_are_harder():
    game = under(hunt_darkness=5, police_candles=2, fewer_rest_candles=3)
    assert Journey("hunt", game=game).option("hunt").change.prize.darkness == 30
    assert Journey("police", game=game).choose("submit").candles == 7
    assert Journey("rest", candles=1, game=game).choose("relight").candles == 3


def test_the_dark_caps_candles_sooner():
    assert Journey("graveyard", darkness=60, game=under(abyss_sooner=10)).choose("dig").view.candles.maximum == 7


def test_no_curse_goes_past_what_can_be_played():
    worst = {"road": RoadCurse(**dict.fromkeys(RoadCurse.__struct_fields__, 100)), "start": StartCurse(100, 100)}
    game = cursed(game_under(worst, worst), 2)
    view = run.view(run.start(game, RunOptions(1, "walker", 12, curse=2)), game)
    assert (view.darkness, view.candles.lit, bool(view.choices)) == (99, 1, True)
    assert (game.tuning.run.graveyard.graves, game.tuning.board.ox_round) == (1, 1)


def test_the_summoner_sets_out_burdened():
    game = cursed(game_under({"start": StartCurse(darkness=20, candles_out=3, cards=("living",))}), 1)
    view = run.view(run.start(game, RunOptions(1, "walker", 12, curse=1)), game)
    assert (view.darkness, view.candles.lit, view.candles.maximum, view.gathered) == (20, 7, 10, ())
    assert tuple(copy.id for copy in view.deck) == (*DECK, "living")


@pytest.mark.parametrize(("foe", "gains"), [("officer", (10, 5, ["curse/c1"])), ("opponent", (0, 0, []))])
def test_only_foes_of_the_named_kinds_gain(foe, gains):
    game = game_under({"foes": (FoeCurse((EncounterKind.OFFICER,), 10, 5, (Regeneration(),)),)})
    foe = cursed(game, 1).encounters[foe]
    assert (foe.start_mana, foe.income_change, [skill.keyword for skill in foe.skills]) == gains
