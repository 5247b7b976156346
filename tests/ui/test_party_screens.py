"""What the two party screens explain, and undo on them."""

from itertools import combinations

import pytest

from components.party_actions import Means
from components.run import BattlePlan, RunOptions
from components.terms import PLAYER
from game.session import Session
from game.ui.input.intents import Intent
from tests.cards import skill, sword
from tests.fray import Fray
from tests.stories import enemy, hero
from tests.ui.devices import Keyboard, Mouse, Pad

ATTACK = (Means.ACTION, "attack")
FOES = [enemy("ox", 25, 90, "反射[1/2]"), enemy("calf", 15, 20)]


def party():
    return [hero("a", 20, 100, "double_attack", skill("instant_death", probability=40)), hero("b", 20, 100)]


def fight(deck, core):
    fray, plan = Fray(deck, FOES, core=core), BattlePlan(enemies=tuple(foe["id"] for foe in FOES), core=core)
    fray.session = Session.skirmish(fray.game, RunOptions(1, "walker", fray.game.tuning.run.floors), plan)
    fray.session.battle = fray.battle
    return fray


def show(game, fray):
    game.app.show_run(fray.session)
    game.tick(10)
    return game.screen


def on(fray, name):
    from game.ui.battle.party_stage import OnFighter

    return OnFighter(fray[name].place)


@pytest.fixture(scope="module")
def game(display, catalog, tmp_path_factory):
    """One window serves them all, since each shows a fight of its own."""
    from game.ui.launch import LaunchOptions, open_window
    from tests.ui.game import RunningGame

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPIRITBOARD_HOME", str(tmp_path_factory.mktemp("home")))
        running = RunningGame(open_window(catalog, LaunchOptions(1, "en", no_audio=True)))
    yield running
    running.close()


@pytest.mark.parametrize("core", ["command", "cards"])
def test_an_attack_is_forecast_for_each_target_and_then_step_by_step(game, core):
    fray = fight(party(), core)
    screen, before = show(game, fray), fray.session.state_hash()
    screen.member, screen.focus = fray["a"].place, ATTACK
    assert [figure for _, figure in screen.details().rows] == ["HP 90 → 70", "falls"]

    Keyboard(game).press(ATTACK)
    screen.focus = on(fray, "ox")
    game.draw()

    told = " ".join(screen.details().paragraphs)
    assert [words for words in ("2 blows of 20", "10 is reflected", "40%") if words not in told] == []
    assert fray.session.state_hash() == before


@pytest.mark.parametrize(("core", "device_kind"), [("command", Mouse), ("cards", Keyboard), ("cards", Pad)])
def test_undo_raises_the_fallen_and_takes_the_order_out_of_the_log(game, core, device_kind):
    fray = fight(party(), core)
    screen, device = show(game, fray), device_kind(game)
    before, log = fray.session.state_hash(), screen.stage.log
    for control in (on(fray, "b"), ATTACK, on(fray, "calf")):
        device.press(control)
    game.tick(30)
    assert not fray["calf"].standing

    device.press("undo")

    assert (fray.session.state_hash(), screen.stage.log, screen.member) == (before, log, fray["b"].place)
    assert screen.stage.fighters[fray["calf"].place].view.standing
    device.press("undo")
    assert game.app.notice.text == "There is nothing to take back."


@pytest.mark.parametrize("core", ["command", "cards"])
def test_whatever_is_greyed_says_why(game, core):
    fray = fight(party(), core).tell("b", "attack", "ox")
    while orders := [order for choice in fray["b"].choices for order in choice.orders]:
        fray.play(orders[0])
    screen = show(game, fray)
    screen.member = fray["b"].place
    greyed = [control.id for control in screen.controls() if control.dimmed]
    greyed += [(choice.means, choice.what) for choice in screen.choices if choice.refusal] + [on(fray, "b")]
    reasons = {words for key, words in fray.session.catalog.texts["en"].items() if key.startswith("refusal.")}
    reasons |= {screen.tr("party.no_items"), screen.tr("party.idle.done")}

    assert len(greyed) > 3
    for screen.focus in greyed:
        assert screen.details().paragraphs[0] in reasons


@pytest.mark.parametrize("items", [3, 4, 10, 18])
def test_however_many_cards_are_in_hand_none_overlaps_and_figures_keep_to_their_frames(game, items):
    deck = [*party(), *(sword(10, id=f"blade{n}", name=f"Blade {n}") for n in range(items))]
    screen = show(game, fight(deck, "cards"))
    boxes = [control.box for control in screen.controls()[: len(screen.choices)]]

    assert len(boxes) > items
    for one, two in combinations(boxes, 2):
        assert one.right <= two.left or two.right <= one.left or one.bottom <= two.top
    for place in screen.view.fighters:
        frame, figure = screen.fighter_box(place), screen.figure_box(place)
        assert frame.holds(figure.at(0, 0))
        assert frame.holds(figure.at(figure.width, figure.height))


def test_the_ledger_has_the_deck_what_was_used_and_the_log(game):
    fray = fight([*party(), sword(10, id="blade", name="Blade")], "cards")
    screen, mouse = show(game, fray), Mouse(game)
    blade = next(choice for choice in screen.choices if choice.means is Means.CARD)
    mouse.bring((blade.means, blade.what), on(fray, "ox"))
    game.tick(40)
    mouse.press("log")
    deck, used, log = game.screen.pages

    assert (len(deck.cards), [copy.id for copy in used.cards]) == (2, [blade.what])
    assert any("Blade" in entry.text for entry in log.entries)
    assert game.screen.page is log


def test_ending_the_turn_with_a_member_idle_asks_first(game):
    fray = fight(party(), "cards")
    show(game, fray)
    keys = Keyboard(game)
    keys.tap(Intent.END_TURN)
    assert fray.battle.acting == PLAYER
    keys.press("yes")
    assert fray.battle.acting != PLAYER
