"""The three cores, collections and code mods, in the real window."""

import json

import pytest

from components.battle import BattleResult
from components.party_actions import Means
from components.run import BattlePlan, Change
from components.run_actions import Choose, Verb
from game import simulation
from game.plugins.cards.screen import CardsScreen
from game.plugins.command.screen import CommandScreen
from game.session import Session, standard_options
from game.ui.battle.party_stage import OnFighter, PartyStage
from game.ui.battle.plain import PlainBattleScreen
from game.ui.board.screen import BoardScreen
from game.ui.input.intents import Intent
from game.ui.screens.dialog import Confirmation
from game.ui.screens.mods import ModsScreen
from game.ui.screens.muster import MusterScreen
from game.ui.screens.outcome import OutcomeScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.telling import TellingScreen
from game.ui.screens.title import TitleScreen
from systems.run import run
from systems.run.fights import meet
from systems.run.stops.stop import enter
from systems.run.summoner import undergo
from tests.ui.devices import Keyboard, Mouse, Pad, route
from tests.ui.pilot import Pilot

PROCEED = Choose(Verb.PROCEED)
SCREENS = {"board": BoardScreen, "command": CommandScreen, "cards": CardsScreen}
PACK = (("medicine/toad_oil", 1), ("talisman/binding_slip", 1))
COIN_TOSS = """
from game.api import BattleOutcome, BattleResult

class Toss:
    acting = 0
    def __init__(self, order, tosses):
        self.order, self.tosses = order, tosses
    @property
    def outcome(self):
        return BattleOutcome(BattleResult.VICTORY, self.order.candles.lit) if self.tosses == 2 else None
    def legal_actions(self):
        return ["Toss", "Drop"]
    def apply(self, seat, action):
        self.tosses += 1 // (action == "Toss")
        return []
    def view(self, seat):
        return f"{self.tosses} tosses"
    def suggest(self, agent, seed):
        return "Toss"
    def snapshot(self):
        return self.tosses

class Core:
    def start(self, catalog, order):
        return Toss(order, 0)
    def resume(self, catalog, order, tosses):
        return Toss(order, tosses)

def register(api):
    api.add_core("toss", Core())
"""


def meeting(catalog, core, enemies=("wolf", "wolf")):
    world = run.start(catalog, standard_options(catalog, 1))
    undergo(world, catalog, Change(stow=PACK))
    enter(world, meet(world, catalog, BattlePlan(enemies=enemies, core=core)))
    return Session(catalog, world)


def show(game, session):
    game.app.session = session
    game.app.save(session)
    game.app.show_run(session)
    return session


def into_the_fight(game, device, core):
    session = show(game, meeting(game.app.catalog, core))
    device.press(PROCEED)
    Pilot(game, device).settle()
    return session


def played_with_no_window(session):
    while session.battle or not hasattr(session.view().scene, "gains"):
        simulation.step(session, "novice")
    return session.state_hash()


@pytest.mark.parametrize("core", ["command", "cards"])
@pytest.mark.parametrize(("device_kind", "speed"), [(Mouse, 8), (Keyboard, 1), (Pad, 4)])
def test_a_party_fight_is_played_to_victory_and_no_speed_changes_it(open_game, core, device_kind, speed):
    game = open_game()
    game.app.change_settings(speed=speed)
    session, pilot = show(game, meeting(game.app.catalog, core)), Pilot(game, device_kind(game))
    pilot.play_until(lambda: isinstance(game.screen, OutcomeScreen))
    assert pilot.screens_seen == ["MusterScreen", SCREENS[core].__name__, "OutcomeScreen"]
    assert game.screen.scene.result is BattleResult.VICTORY
    assert session.state_hash() == played_with_no_window(meeting(game.app.catalog, core))


def test_a_board_battle_is_the_same_at_either_end_of_the_speeds(open_game):
    game, hashes = open_game(), set()
    for speed in (1, 8):
        game.app.change_settings(speed=speed)
        session = show(game, meeting(game.app.catalog, "board", ("wolf",)))
        Pilot(game, Mouse(game)).play_until(lambda: isinstance(game.screen, OutcomeScreen))
        hashes.add(session.state_hash())
    assert hashes == {played_with_no_window(meeting(game.app.catalog, "board", ("wolf",)))}


@pytest.mark.parametrize("core", ["command", "cards"])
def test_a_party_fight_is_resumed_where_it_was_left_at_the_speed_that_was_chosen(open_game, core):
    game = open_game()
    pilot = Pilot(game, mouse := Mouse(game))
    session = into_the_fight(game, mouse, core)
    pilot.step()
    mouse.press(("speed", 4))
    left, view = session.state_hash(), session.battle.view(0)

    game = open_game()
    Mouse(game).press("continue")
    assert isinstance(game.screen, SCREENS[core])
    assert (game.app.session.state_hash(), game.screen.view, game.screen.speed) == (left, view, 4)


@pytest.mark.parametrize("core", ["command", "cards"])
def test_every_control_of_a_party_fight_is_reached_by_the_pad_and_looking_changes_nothing(open_game, core):
    game = open_game()
    session = into_the_fight(game, Keyboard(game), core)
    before, screen = session.state_hash(), game.screen
    screen.take(screen.choices[0])
    for origin in screen.controls():
        screen.focus = origin.id
        game.draw()
        assert all(route(screen, other.id) is not None for other in screen.controls())
    assert session.state_hash() == before


def test_an_action_card_is_dragged_onto_its_target_and_put_back_if_it_misses(open_game):
    game = open_game()
    session = into_the_fight(game, mouse := Mouse(game), "cards")
    before, attack = session.state_hash(), (Means.ACTION, "attack")
    for target, changes in ((OnFighter(0), False), ("darkness", False), (OnFighter(4), True)):
        mouse.drags = 1  # its next `bring` is a drag
        mouse.bring(attack, target)
        assert (session.state_hash() != before, game.screen.armed) == (changes, None)
    assert session.battle.view(0).fighters[0].points == 1


def test_an_item_from_the_pack_is_used_from_the_menu(open_game):
    game = open_game()
    session = into_the_fight(game, keyboard := Keyboard(game), "command")
    keyboard.press("items")
    Pilot(game, keyboard).turn_to((Means.GOODS, "talisman/binding_slip"))
    keyboard.press(OnFighter(4))
    assert [borne.status for borne in session.battle.view(0).fighters[4].statuses] == ["stun"]


def test_fleeing_and_conceding_lead_to_their_own_screens(open_game):
    game = open_game()
    pilot = Pilot(game, mouse := Mouse(game))
    into_the_fight(game, mouse, "command")
    while isinstance(game.screen, CommandScreen):
        mouse.press((Means.FLEE, ""))
        pilot.settle()
    game.draw()
    assert (game.screen.scene.result, game.screen.scene.gains, game.screen.loot) == (BattleResult.ESCAPED, (), [])

    into_the_fight(game, mouse, "cards")
    for control in ("menu", "concede", "yes"):
        mouse.press(control)
    pilot.play_until(lambda: isinstance(game.screen, ResultScreen))
    assert pilot.screens_seen[-3:] == ["OutcomeScreen", "TellingScreen", "ResultScreen"]


def test_events_lead_a_party_stage_to_the_real_state(open_game, monkeypatch):
    checked, catch_up = [], PartyStage.catch_up

    def compare_first(stage, view):
        shown = {place: (each.view.hp, each.view.standing) for place, each in stage.fighters.items()}
        checked.append(shown == {place: (each.hp, each.standing) for place, each in view.fighters.items()})
        catch_up(stage, view)

    monkeypatch.setattr(PartyStage, "catch_up", compare_first)
    game = open_game()
    game.app.change_settings(speed=8)
    for seed, encounter in enumerate(each for each in game.app.catalog.encounters.values() if each.enemies):
        session = Session.skirmish(game.app.catalog, standard_options(game.app.catalog, seed), BattlePlan(encounter.id))
        game.app.show_run(session)
        screen = game.screen
        while game.screen is screen:
            game.app.update(0.2)
            if screen.ready:
                screen.play(session.battle.suggest("random", session.agent_seed()))
    assert len(checked) > 50
    assert all(checked)


def test_the_party_is_chosen_before_the_fight(open_game):
    game = open_game()
    session, pad = show(game, meeting(game.app.catalog, "command")), Pad(game)
    suggested = game.screen.order.party
    spare = next(o.action for o in game.screen.view.choices if o.action.index not in suggested)
    pad.press(spare)
    assert (game.app.notice.text, game.screen.order.party) == (game.app.tr("refusal.party_is_full"), suggested)
    for action in (*(Choose(Verb.ENLIST, place) for place in suggested), spare):
        assert isinstance(game.screen, MusterScreen)
        pad.press(action)
    pad.press(PROCEED)
    assert session.order.party == (spare.index,)


@pytest.mark.parametrize(("core", "device_kind"), [("command", Pad), ("cards", Keyboard), ("board", Mouse)])
def test_the_village_is_played_under_the_battle_system_that_is_chosen(open_game, home, core, device_kind):
    game = open_game()
    game.app.change_settings(speed=8)
    device, village = device_kind(game), game.app.installed.collections["village"]
    game.app.begin_run(game.app.new_options())
    main_run = (home / "run.json").read_bytes()
    game.app.show_title()
    device.press("mods")
    while game.app.battle_system_of(village).id != core:
        game.screen.focus = "core"  # the way there may cross the other row, and so change the pane
        device.press("core")
    game.screen.focus = "play"
    device.press("play")
    while isinstance(game.screen, TellingScreen):
        device.press(game.screen.view.choices[0].action)
    assert isinstance(game.screen, SCREENS[core])
    assert (game.screen.backdrop, "wolf" in game.app.notice.text) == ("village", True)

    pilot = Pilot(game, device)
    pilot.play_until(lambda: isinstance(game.screen, OutcomeScreen))
    assert [(gain.card.id, gain.share) for gain in game.screen.scene.gains] == [("village:woodcutter", 24)]
    device.press("pack")
    game.draw()
    assert "village:keepsake/bell" in dict(game.screen.view.inventory)
    device.press("back")
    pilot.play_until(lambda: isinstance(game.screen, ResultScreen))
    device.press("title")
    assert isinstance(game.screen, ModsScreen)
    assert (home / "run.json").read_bytes() == main_run
    assert game.app.session.catalog.collection is None


def install_plugin(home, source):
    (home / "plugins").mkdir(parents=True)
    (home / "plugins" / "coin.py").write_text(f"open({str(home / 'imported')!r}, 'w').close()\n{source}")


def trust(game, device):
    device.press("mods")
    device.press(1)
    assert isinstance(game.screen, Confirmation)
    device.press("yes")


def test_a_code_mod_is_not_imported_until_it_is_trusted_and_its_core_then_gets_a_screen(open_game, home):
    install_plugin(home, COIN_TOSS)
    game = open_game()
    keyboard = Keyboard(game)
    for control in ("mods", 1, "back"):
        keyboard.press(control)
    keyboard.tap(Intent.CANCEL)
    assert not (home / "imported").exists()

    trust(game, keyboard)
    show(game, meeting(game.app.catalog, "toss"))
    assert isinstance(game.screen, PlainBattleScreen)
    game.draw()
    for control in (0, 0, "main"):
        keyboard.press(control)
    assert game.screen.scene.result is BattleResult.VICTORY


@pytest.mark.parametrize("device_kind", [Mouse, Keyboard])
def test_a_code_mod_that_raises_in_play_is_named_and_turned_off_and_the_save_is_kept(open_game, home, device_kind):
    install_plugin(home, COIN_TOSS)
    game = open_game()
    trust(game, device := device_kind(game))
    show(game, meeting(game.app.catalog, "toss"))
    device.press(0)
    saved = (home / "run.json").read_bytes()
    device.press(1)
    game.tick()

    assert isinstance(game.screen, TitleScreen)
    assert all(word in game.app.notice.text for word in ("coin", "ZeroDivisionError", "coin.py, line"))
    assert json.loads((home / "settings.json").read_text())["enabled_code_mods"] == []
    assert (game.app.session, (home / "run.json").read_bytes()) == (None, saved)
    trust(game, device)
    assert game.app.session.battle.view(0) == "1 tosses"


@pytest.mark.parametrize("source", ["1 / 0", "import sys; sys.exit()", "def register(api): api.add_core('board', 1)"])
def test_a_code_mod_that_cannot_load_stays_off_and_says_why(open_game, home, source):
    install_plugin(home, source)
    game = open_game()
    trust(game, Mouse(game))
    game.draw()
    assert game.app.settings.enabled_code_mods == ()
    assert "coin.py, line 2" in game.screen.problems[0].first.message
