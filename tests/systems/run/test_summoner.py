import pytest
from msgspec.structs import replace

from components.cards import Candles
from systems.cards import give_skills, king_of
from tests.cards import spirit
from tests.journey import Journey, small_game
from tests.scene import ME, Scene


@pytest.mark.parametrize(("darkness", "bonus"), [(49, 0), (50, 10), (99, 10)])
def test_from_fifty_the_players_spirits_have_ten_more_atk(darkness, bonus):
    scene = Scene().mine("b2", spirit(10, 100)).theirs("b3", spirit(10, 100)).mine("a4", spirit(10, 10))
    give_skills(scene.world, king_of(ME), Journey("battle", foe="opponent", darkness=darkness).scene.order.boons)
    scene.attack("b2", "b3").attack_king("a4")
    assert (scene.hp("b2"), scene.hp("b3"), scene.candles[1]) == (90, 90 - bonus, 9 - bonus // 10)


@pytest.mark.parametrize(
    ("darkness", "lit", "after"), [(69, 10, Candles(10, 10)), (70, 10, Candles(7, 7)), (70, 4, Candles(4, 7))]
)
def test_from_eighty_the_king_has_seven_candles_at_most_and_the_loss_is_shown_first(darkness, lit, after):
    journey = Journey("graveyard", darkness=darkness, candles=lit)
    assert journey.option("dig").change.candles == after.lit - lit
    assert journey.choose("dig").view.candles == after


def test_the_maximum_returns_below_eighty():
    assert Journey("rest", darkness=89).choose("relight").view.candles == Candles(10, 10)
    assert Journey("rest", darkness=90).choose("relight").view.candles == Candles(7, 7)


@pytest.mark.parametrize(
    ("mark", "darkness", "rarity"), [(100, 79, "common"), (100, 80, "rare"), (50, 49, "common"), (50, 50, "rare")]
)
def test_from_their_mark_or_the_abyss_graves_and_hunts_give_rarer_spirits(mark, darkness, rarity):
    tuning = small_game().tuning
    run = replace(tuning.run, darkness=replace(tuning.run.darkness, rarer_from=mark))
    game = replace(small_game(), tuning=replace(tuning, run=run))
    assert {grave.id[:-1] for grave in Journey("graveyard", darkness=darkness, game=game).scene.graves} == {rarity}
    assert {prey[:-1] for prey in Journey("hunt", darkness=darkness, game=game).scene.prey} == {f"prey_{rarity}"}
