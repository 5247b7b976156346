from components.foresight import Threat
from systems.board.threats import ThreatSurvey
from tests.cards import WALL, deed, skill, spirit, triggered
from tests.scene import FOE, ME, Scene, at


def threats_to(view, catalog):
    survey = ThreatSurvey(view, catalog)
    for _ in survey.work():
        pass
    assert survey.threats
    return survey.threats


def threats(scene, seat=ME):
    return threats_to(scene.view(seat), scene.catalog)


def test_a_neighbour_threatens_what_its_blow_would_take_and_one_further_off_nothing():
    scene = Scene().mine("b2", spirit(5, 50)).theirs("b3", spirit(20, 90)).theirs("a4", spirit(99, 99))
    assert threats(scene).spirits == {at("b2"): Threat((at("b3"),), 20)}
    assert threats(scene).king == Threat()


def test_land_and_first_strike_count():
    scene = Scene().with_land("a2", "fire", 2).mine("a2", spirit(1, 50, element="fire")).theirs("a3", spirit(20, 90))
    assert threats(scene.mine("c2", spirit(30, 10, "first_strike")).theirs("c3", spirit(90, 30))).spirits == {}


def test_two_together_fell_what_neither_could():
    scene = Scene().mine("b3", spirit(1, 50)).theirs("a3", spirit(30, 90)).theirs("b4", spirit(30, 90))
    threat = threats(scene).spirits[at("b3")]
    assert (set(threat.by), threat.falls) == ({at("a3"), at("b4")}, True)


def test_momentum_carries_a_winner_on_to_the_king():
    scene = Scene().mine("b1", spirit(1, 10)).mine("b2", spirit(1, 10)).theirs("b3", spirit(25, 90))
    found = threats(scene)
    assert [found.spirits[at(tile)].falls for tile in ("b1", "b2")] == [True, True]
    assert found.king == Threat((at("b3"),), 3)


def test_only_an_unyielding_spirit_moves_and_attacks():
    assert threats(Scene().theirs("a2", spirit(20, 10))).king.damage == 0
    assert threats(Scene().theirs("a2", spirit(20, 10, "unyielding"))).king.damage == 2


def test_blows_at_the_king_add_up_and_may_end_the_battle():
    scene = Scene(candles=(4, 10)).theirs("a1", spirit(20, 10)).theirs("c1", spirit(30, 10))
    assert (threats(scene).king.damage, threats(scene).king.falls) == (4, True)


def test_a_defensive_spirit_threatens_nothing():
    assert threats(Scene().mine("b2", spirit(1, 10)).theirs("b3", spirit(50, 50, "defensive"))).spirits == {}


def test_a_chance_of_instant_death_is_told():
    scene = Scene().mine("b2", WALL).theirs("b3", spirit(10, 90, skill("instant_death", probability=40)))
    assert threats(scene).spirits[at("b2")] == Threat((at("b3"),), 10, death_chance=40)


def test_the_hour_of_the_ox_and_a_rule_of_the_enemy_count():
    drought = triggered("on_turn_end", "enemies", deed("damage", 10))
    scene = Scene(round=12).mine("a1", spirit(1, 30)).theirs("c4", WALL).theirs("b4", WALL).with_king(drought, seat=FOE)
    assert (threats(scene).spirits, threats(scene).king) == ({at("a1"): Threat(damage=10)}, Threat(damage=1))


def test_any_face_down_spirit_is_the_same_unknown_threat():
    for secret in (spirit(99, 99, "unyielding"), spirit(0, 1, "defensive", cost=90)):
        scene = Scene().mine("a2", spirit(1, 10)).mine("c2", WALL).theirs("a1", secret, face_down=True)
        assert (threats(scene).spirits, threats(scene).king) == ({at("a2"): Threat(unknown=True)}, Threat(unknown=True))


def test_one_that_has_been_seen_is_reckoned_with_though_it_lurks():
    scene = Scene().mine("b2", spirit(1, 50)).theirs("b3", spirit(20, 90)).end_turn().lurk("b3").end_turn()
    assert threats(scene).spirits == {at("b2"): Threat((at("b3"),), 20)}


def test_the_second_seat_is_threatened_likewise():
    assert threats(Scene().mine("a4", spirit(20, 10)).end_turn(), FOE).king == Threat((at("a4"),), 2)
