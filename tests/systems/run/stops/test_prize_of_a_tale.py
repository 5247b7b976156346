"""An answer that leads to a fight shows what a victory would bring."""

from components.run import UNNAMED_FIGHT, Bookmark, Change, Telling
from game.session import standard_options
from systems import snapshot
from systems.run import run
from systems.scenario.foresight import foresee_answer
from tests.mods.modding import Loaded, write_folder

OPENING = "tale\ntext Wolves.\nchoice Fight -> fight\nlabel fight\naction run.change candles=-1\n"


def foreseen(folder, script):
    catalog = Loaded(write_folder(folder / "mod", {"pack.scenario": (OPENING + script).encode()})).catalog
    world = run.start(catalog, standard_options(catalog, 1))
    before = snapshot.capture(world)
    change = foresee_answer(world, catalog, Telling(Bookmark("mod:pack")), 0).change
    assert snapshot.capture(world) == before
    return change


def test_the_prize_is_what_follows_a_victory_and_not_an_escape(tmp_path):
    script = "action rpg.battle enemies=wolf scene=won\naction run.change coins=1\nend\n"
    script += "label won\naction run.change darkness=5\ntext Won.\naction run.change coins=30"
    assert foreseen(tmp_path, script) == Change(candles=-1, fight=UNNAMED_FIGHT, prize=Change(darkness=5, coins=30))


def test_nothing_is_promised_beyond_a_second_fight(tmp_path):
    script = "action rpg.battle enemies=wolf\naction rpg.battle enemies=wolf\naction run.change coins=30"
    assert foreseen(tmp_path, script) == Change(candles=-1, fight=UNNAMED_FIGHT)
