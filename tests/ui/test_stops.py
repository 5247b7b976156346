import pytest

from components.battle import BattleResult
from components.definitions import EncounterKind
from components.run import MAX_DARKNESS, Collection, Ending, NodeKind, Purse, Scene, Stall, Ware
from components.run_actions import Choose, Verb
from components.terms import Bonus, CardCopy
from game.posing.road import Wayfarer
from game.session import Session
from game.ui.input.intents import Intent
from game.ui.parts.charms import Worn
from game.ui.screens.stop import StopScreen
from systems.run import run
from systems.run.pools import encounters_of
from systems.run.summoner import SUMMONER
from systems.world import TABLE
from tests.ui.devices import Keyboard, Mouse
from tests.ui.pilot import Pilot


def at_a_stall(game, *wares):
    world = run.start(game.app.catalog, game.app.new_options())
    world.set(SUMMONER, Purse(500), Collection(tuple(map(CardCopy, ["yurei"] * 6 + ["bakezori", "kappa"]))))
    world.set(TABLE, Scene(Stall(tuple(Ware(CardCopy(card), 10) for card in wares))))
    game.app.session = Session(game.app.catalog, world)
    game.app.show_run(game.app.session)


@pytest.mark.parametrize("device_kind", [Mouse, Keyboard])
def test_two_spirits_are_fused_in_two_picks(open_game, device_kind):
    game = open_game()
    at_a_stall(game)
    Pilot(game, device_kind(game)).choose(Choose(Verb.FUSE, 6, 7))
    game.draw()

    deck = game.app.session.view().deck
    assert [copy.id for copy in deck] == ["yurei"] * 6 + ["bakezori"]
    assert deck[-1].trained != Bonus()
    assert isinstance(game.screen, StopScreen)


def test_a_bought_charm_is_worn_and_explains_itself(open_game):
    game = open_game()
    at_a_stall(game, "incense")
    keyboard = Keyboard(game)
    keyboard.press(("card", 0))
    assert game.app.notice.text == "Pillow Incense is yours."
    keyboard.press(Worn("incense"))
    game.draw()
    assert game.screen.strip_details().title == "Pillow Incense"


def test_the_fall_is_announced_before_the_choice_and_not_again_after_it(open_game, catalog):
    game = open_game()
    game.app.show_run(Wayfarer(catalog, darkness=MAX_DARKNESS - 1).arrived(NodeKind.GRAVEYARD))
    warned = {option.action.verb: game.screen.caution(option) for option in game.screen.view.choices}
    assert ("darkness to 100" in warned[Verb.DIG], warned[Verb.LEAVE]) == (True, "")

    game.app.show_run(Wayfarer(catalog, darkness=MAX_DARKNESS).at_the_end(Ending.FALLEN, told=False))
    assert [game.screen.caution(option) for option in game.screen.view.choices] == [""]


def test_a_double_click_buys_one_thing(open_game):
    game = open_game()
    at_a_stall(game, "kappa", "onibi", "sickle", "kodama", "nue")
    mouse = Mouse(game)
    mouse.press(("card", 2))
    game.tick()
    game.send("on_mouse_release", *mouse.place_of(("card", 2)), "click", 1)
    assert game.app.session.view().coins == 490


def test_a_double_press_does_not_answer_the_next_screen(open_game):
    game = open_game()
    keyboard = Keyboard(game)
    keyboard.press("begin")
    keyboard.press("skip")
    game.tick()
    keyboard.tap(Intent.CONFIRM)
    assert game.app.session.view().trail == ()


def test_going_on_from_a_general_warns_while_a_spirit_is_still_to_be_chosen(open_game, catalog):
    game = open_game()
    general = encounters_of(catalog, EncounterKind.MIDDLE_GENERAL)[0]
    game.app.show_run(Wayfarer(catalog).after_fighting(general.id, BattleResult.VICTORY))
    assert "none of these" in game.screen.parting_words()
    Keyboard(game).press(Choose(Verb.PICK, 0))
    assert "none of these" not in game.screen.parting_words()
