from components.run import Crossroads, Fight
from tests.journey import DECK, Journey


def test_three_different_collectible_spirits_lie_there():
    for seed in range(20):
        graves = {grave.id for grave in Journey("graveyard", seed=seed).scene.graves}
        assert len(graves) == 3
        assert graves < {"common0", "common1", "common2", "common3"}


def test_digging_one_gives_it_for_ten_darkness():
    journey = Journey("graveyard")
    dug = journey.scene.graves[2].id
    assert journey.option("dig", 2).change.darkness == 10
    journey.choose("dig", 2)
    assert (journey.deck, journey.view.gathered, journey.darkness) == ((*DECK, dug), (dug,), 10)
    assert journey.refusal("dig", 0) == "not_now"


def test_leaving_costs_nothing():
    journey = Journey("graveyard").choose("leave")
    assert (journey.scene, journey.deck, journey.darkness) == (Crossroads(), DECK, 0)


def test_digging_deeper_gives_a_rarer_spirit_at_once_or_after_its_warden():
    woken = 0
    for seed in range(60):
        journey = Journey("graveyard", seed=seed)
        prize = journey.scene.deeper.id
        if isinstance(journey.choose("dig_deeper").scene, Fight):
            assert (journey.scene.order.encounter, journey.deck) == ("warden", DECK)
            journey.win()
            woken += 1
        assert (prize[:-1], journey.deck, journey.darkness) == ("uncommon", (*DECK, prize), 10)
    assert 18 < woken < 42
