"""A collection is a game of its own."""

import pytest

from components.party_actions import Means, Order
from components.run import Crossroads, Ending, Muster
from components.terms import PLAYER
from game import simulation
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.saves.settings import Settings
from game.session import Session, standard_options
from systems.scenario.library import tales_in
from tests.mods.modding import FOX, write, write_folder
from tests.stories import enemy, hero

FIRST = b"background road\nlabel inn\ntext Dusk.\naction rpg.battle enemies=rat\ntext Dawn."
COLLECTION = {"first_scenario": "first", "party": ["maid"], "settings": {"battle.core": "cards"}}
INN = {
    "mod.json": {"id": "inn", "collection": COLLECTION},
    "cards.json": hero("maid", 30, 200, active="defend"),
    "enemies.json": enemy("rat", 1, 20),
    "tuning.json": {"board": {"income": 77}},
    "first.scenario": FIRST,
    "gossip.scenario": b"tale\ntext Psst.",
    "victory.scenario": b"text The inn is quiet.",
}


@pytest.fixture
def install(catalog, home):
    def lay(**changes):
        write_folder(home / "mods/inn", INN | {name.replace("_", "."): value for name, value in changes.items()})
        return PlayerFiles().installed(catalog, Settings())

    return lay


def begin(game, core=""):
    return Session.begin(game, standard_options(game, 1, core))


def played(session):
    """The pages that it shows, and the cores and fighters of its battles."""
    pages, fights = [], set()
    while session.ending is None:
        view = session.view()
        assert not isinstance(view.scene, Crossroads | Muster)
        pages += [view.passage.words["en"]] if view.passage else []
        fights |= {session.core.id} if session.battle else set()
        simulation.step(session, "novice")
    return pages, fights


def test_it_and_what_depends_on_it_stay_out_of_the_main_game_but_other_mods_reach_it(install, catalog, home):
    write(home / "mods/wing.json", {"dependencies": ["inn"], "cards": [FOX]})
    write(home / "mods/plain.json", FOX)
    installed = install()
    main, inn = installed.catalog, installed.collections["inn"]
    assert [problem for mod in installed.mods for problem in mod.problems] == []
    assert (main.cards.keys() - catalog.cards.keys(), main.collection) == ({"plain:fox"}, None)
    assert (main.tuning, tales_in(main), main.summoners) == (catalog.tuning, tales_in(catalog), catalog.summoners)
    assert ({"inn:maid", "wing:fox", "plain:fox"} <= inn.cards.keys(), inn.tuning.board.income) == (True, 77)
    assert "inn:maid" not in installed.collections["village"].cards


@pytest.mark.parametrize(("chosen", "core"), [("", "cards"), ("board", "board"), ("ff_battle", "command")])
def test_it_plays_from_its_first_scenario_to_its_own_ending_in_its_core_or_the_players(install, chosen, core):
    session = begin(install().collections["inn"], chosen)
    assert (played(session), session.ending) == ((["Dusk.", "Dawn.", "The inn is quiet."], {core}), Ending.VICTORY)


def test_with_no_setting_or_a_core_that_is_gone_it_uses_the_first_installed(install):
    game = install(mod_json={"id": "inn", "collection": COLLECTION | {"settings": {}}}).collections["inn"]
    assert played(begin(game))[1] == played(begin(game, "chess"))[1] == {"board"}


def test_when_the_players_core_is_gone_it_uses_its_own(install):
    assert played(begin(install().collections["inn"], "chess"))[1] == {"cards"}


def test_with_a_party_no_summoner_fights(install):
    session = begin(install().collections["inn"])
    simulation.step(session, "novice")
    assert [each.card.id for each in session.battle.view(PLAYER).fighters.values()] == ["inn:maid", "inn:rat/body"]


def test_it_is_not_won_by_running_from_its_last_battle(install):
    last = b"background road\naction battle.init enemies=rat scene=won\nswitch_scene Battle\nend\nlabel won\ntext Won."
    session = begin(install(first_scenario=last).collections["inn"], "command")
    while session.battle.outcome is None:
        session.act(PLAYER, Order(0, Means.FLEE)) if session.battle.acting == PLAYER else session.play_opponent()
    assert session.battle.outcome.result == "escaped"
    assert ("Won." in played(session)[0], session.ending) == (False, Ending.DEFEAT)


def test_it_has_a_save_of_its_own(install):
    installed, keeper = install(), Keeper(PlayerFiles())
    sessions = [begin(installed.catalog), begin(installed.collections["inn"])]
    simulation.step(sessions[1], "novice")
    for session in sessions:
        keeper.save(session)
    assert [PlayerFiles().resume(s.catalog).state_hash() for s in sessions] == [s.state_hash() for s in sessions]
    keeper.forget_run(sessions[1].catalog)
    assert [PlayerFiles().resume(session.catalog) is None for session in sessions] == [False, True]


def test_one_saved_under_a_label_that_is_gone_begins_again_and_is_not_won(install):
    Keeper(PlayerFiles()).save(begin(install().collections["inn"]))
    edited = install(first_scenario=FIRST.replace(b"inn", b"hall")).collections["inn"]
    assert PlayerFiles().resume(edited).view().passage.words == {"en": "Dusk."}


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ({"first_scenario": "frist"}, "did you mean 'first'"),
        ({"party": []}, "at least one spirit"),
        ({"summoner": "nobody"}, "not both"),
    ],
)
def test_one_that_could_not_begin_is_not_offered(install, slip, words):
    installed = install(mod_json={"id": "inn", "collection": COLLECTION | slip})
    (problem,) = (problem for mod in installed.mods for problem in mod.problems)
    assert (words in problem.message, problem.line > 1, "inn" in installed.collections) == (True, True, False)


@pytest.mark.parametrize("core", ["board", "command", "cards"])
def test_in_the_village_that_ships_the_hero_meets_the_wolf_in_any_core(spiritboard, core):
    ran = spiritboard("sim", "encounter", "village:wolf", "--core", core, "--count", 2, "--jobs", 1, "--json")
    assert (ran.status, ran.err, ran.json["core"], ran.json["victories"] > 0) == (0, "", core, True)
    ran = spiritboard("sim", "run", "--collection", "village", "--core", core, "--count", 2, "--jobs", 1, "--json")
    assert "victory" in {run["ending"] for run in ran.json["runs"]}


def test_a_simulation_gives_up_on_one_that_never_ends(install, spiritboard):
    install(first_scenario=b"label again\ntext Again.\ngoto again")
    ran = spiritboard("sim", "run", "--collection", "inn", "--count", 1)
    assert (ran.status, "a scenario may loop" in ran.err) == (1, True)
