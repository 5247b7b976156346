"""What the board says of an attack, a threat, a keyword or a greyed choice."""

import random

import pytest

from components import board_actions as do
from game.saves.settings import TEXT_SIZES
from game.text.chronicle import Entry
from game.text.deed_text import name_card
from game.text.rules_text import name_skill
from game.text.tooltips import tooltips_for
from game.text.translator import Translator
from game.ui import theme
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.board.reading import Verdict
from game.ui.board.reasons import why_not
from game.ui.board.unused_attacks import UnusedAttacks
from game.ui.geometry import Box
from game.ui.input.intents import Device, Intent
from game.ui.parts.entries import flow_from_the_end
from game.ui.parts.hanging import HANGING
from game.ui.parts.tips import set_tips
from game.ui.tutorial.course import begin_tutorial
from systems.board import battle
from systems.board.sight import view_for
from tests.cards import WALL, base_game, skill, spirit, sword, written_cards
from tests.scene import FOE, ME, Scene, at
from tests.systems.board.any_battle import any_battle
from tests.ui.seated import rest, seat_scene, windowless, words_on


@pytest.fixture
def app():
    return windowless()


def look(app, focus, selection=None):
    app.top.selection, app.top.focus = selection, focus
    rest(app, 10)
    return words_on(app)


def aim(app, scene):
    seat_scene(app, scene)
    return look(app, OnTile(at("b3")), OnTile(at("b2")))


def test_a_forecast_tells_each_step_and_the_plates_show_its_figures(app):
    scene = Scene().with_land("b2", "earth", 2).mine("b2", spirit(50, 70, id="ogre", element="earth"))
    scene.with_land("b3", "water", 1).theirs("b3", spirit(30, 30, "first_strike", id="ghost", element="water"))
    words = aim(app, scene)
    assert [entry.text for entry in app.top.commentary.reading.steps] == [
        "Ogre attacks ghost",
        "Its 20 HP from land is for defence only",
        "Ghost is faster, and strikes first",
        "Ghost: Land +10 HP",
        "Ghost strikes for 30",
        "Ogre: HP 70 → 40",
        "Ogre strikes for 50",
        "Ghost: land 10 → 0, HP 30 → 0",
        "Ghost falls",
    ]
    assert all(part in words for part in ("You win", "30+10 → 0", "70 → 40", "Ghost falls", "Nothing hidden"))
    assert "90" not in words
    assert "Defends with 90 HP Its own 70, and +20 from land" in look(app, OnTile(at("b2")))


@pytest.mark.parametrize(("keyword", "name"), [("penetration", "Penetration"), ("scroll_attack", "Scroll attack")])
def test_a_forecast_says_what_takes_a_defenders_land_away(app, keyword, name):
    scene = Scene().mine("b2", spirit(30, 50, keyword)).with_land("b3", "water", 2)
    assert f"{name} denies ghost 20 HP from land" in aim(
        app, scene.theirs("b3", spirit(5, 30, id="ghost", element="water"))
    )


def test_the_tutorials_own_cards_are_named_in_its_forecasts(app):
    begin_tutorial(app)
    own = app.catalog.cards.keys() - base_game().cards.keys()
    assert own
    assert all(name_card(app.tr, card) == app.catalog.cards[card].name["en"] for card in own)


def test_a_forecast_names_its_chances_and_the_item_that_would_win(app):
    reaper = spirit(10, 90, skill("instant_death", probability=40), id="reaper")
    scene = Scene().mine("b2", reaper).theirs("b3", spirit(5, 30)).holding(sword(5), sword(20, name="Long Blade"))
    words = aim(app, scene.holding(WALL, seat=FOE))
    assert all(part in words for part in ("Both survive", "outright: 40%", "With Long Blade, you win", "enemy item"))


def test_a_face_down_defender_is_unknown(app):
    assert "It is face down" in aim(app, Scene().mine("b2", WALL).theirs("b3", WALL, face_down=True))
    assert app.top.commentary.reading.verdict is Verdict.UNKNOWN


def test_a_last_blow_at_the_king_is_foreseen_to_win(app):
    seat_scene(app, Scene(candles=(10, 2)).mine("a4", spirit(30, 10)))
    assert "Wins the battle" in look(app, OnKing(FOE), OnTile(at("a4")))


def test_threats_are_marked_in_figures_told_in_words_and_can_be_hidden(app):
    scene = Scene().mine("b2", spirit(1, 50)).theirs("b3", spirit(27, 90, id="wolf"))
    seat_scene(app, scene.theirs("a1", spirit(30, 9, id="thief")))
    assert {"−27", "−3"} <= set(look(app, "main").split())
    assert "wolf could take 27 HP" in look(app, OnTile(at("b2")))
    assert "thief could put out 3 candles" in look(app, OnKing(ME))
    app.pass_intent(Intent.THREATS)
    assert not {"−27", "−3"} & set(look(app, "main").split())


@pytest.mark.parametrize(
    ("focus", "selection", "reason"),
    [
        (InHand(0), None, "it costs 10, and you have 5"),
        (InHand(1), None, "An item waits for a clash"),
        (OnTile(at("c4")), OnTile(at("b2")), "not adjacent"),
        (OnKing(FOE), OnTile(at("b2")), "only from the enemy's back rank"),
        (do.Raise(at("b2")), OnTile(at("b2")), "it costs 10, and you have 5"),
        (do.Offer(1), InHand(1), "Your deck is empty"),
        ("undo", None, "nothing to take back"),
    ],
)
def test_a_greyed_choice_says_why_as_soon_as_it_has_the_focus(app, focus, selection, reason):
    seat_scene(app, Scene(mana=5).mine("b2", WALL).holding(spirit(1, 1, cost=30), sword(5)))
    assert reason in look(app, focus, selection)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_greyed_without_a_reason_and_nothing_else_has_one(app, seed):
    chance = random.Random(seed)
    world = any_battle(chance)
    for _ in range(8):
        if (view := view_for(world, ME)).turn.acting == ME and view.victor is None:
            check_reasons(app.tr, SeatKnowledge(base_game(), view))
        if legal := [action for action in battle.legal_actions(world) if action not in (do.Concede(), do.EndTurn())]:
            battle.apply(world, view.turn.acting, chance.choice(legal))


def check_reasons(tr, seat):
    places = [*map(OnTile, range(len(seat.view.tiles))), *map(InHand, range(len(seat.hand)))]
    own = [thing for thing in places if seat.selectable(thing) and not (seat.view.clash and isinstance(thing, OnTile))]
    for thing in own:
        assert bool(why_not(tr, seat, thing, None)) != seat.can_act(thing)
        for command in seat.commands_for(thing):
            assert bool(why_not(tr, seat, command, thing)) != seat.allows(command)
        for place in (place for place in places if not seat.view.clash and place not in own):
            assert bool(why_not(tr, seat, place, thing)) != bool(seat.allowed(thing, place))


@pytest.mark.parametrize(("enemy", "warns"), [(spirit(1, 50), True), (spirit(99, 99), False)])
def test_ending_the_turn_warns_of_an_attack_unless_it_would_lose(app, enemy, warns):
    screen = seat_scene(app, Scene().mine("b2", spirit(10, 10)).theirs("b3", enemy))
    app.pass_intent(Intent.END_TURN)
    assert isinstance(app.top, UnusedAttacks) == warns
    assert (screen.match.view().turn.seat == ME) == warns


def test_after_an_item_the_focus_goes_to_a_spirit_that_can_still_attack(app):
    scene = Scene().mine("b2", spirit(1, 50)).theirs("b3", WALL).mine("a4", spirit(10, 10))
    screen = seat_scene(app, scene.holding(sword(5), WALL))
    app.device, screen.match.script = Device.KEYBOARD, [do.Pass()]
    screen.director.act(do.AttackSpirit(at("b2"), at("b3")))
    rest(app)
    screen.focus = InHand(0)
    app.pass_intent(Intent.CONFIRM)
    rest(app)
    assert screen.focus == OnTile(at("a4"))


@pytest.mark.parametrize("count", [0, 1, 25, 26])
def test_a_log_keeps_every_line_and_its_last_page_is_full(count):
    entries, style = [Entry(str(number), ME) for number in range(count)], theme.BODY
    pages = flow_from_the_end(entries, Box(0, 0, 400, style.leading * 2.5), 2, style)
    assert [placed.entry for page in pages for placed in page] == entries
    assert len(pages[-1]) == min(count, 4)


def test_keywords_show_when_the_focus_rests(app):
    screen = seat_scene(app, Scene().holding(spirit(1, 1, "first_strike")))
    screen.focus = InHand(0)
    app.update(0.1)
    assert "The attacker usually" not in words_on(app)
    assert "The attacker usually" in look(app, InHand(0))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_keyword_has_a_tooltip_and_those_of_a_card_all_fit(language):
    tr = Translator(base_game().texts, language)
    theme.set_text_size(max(TEXT_SIZES))
    try:
        for card in written_cards(base_game()).values():
            tips = tooltips_for(tr, card.skills)
            named = {name_skill(tr, each).lower() for each in card.skills} - {""}
            assert named <= {tip.term.lower() for tip in tips}, card.id
            assert set_tips(tips, HANGING.width - 28, 240)[1] <= 240, card.id
    finally:
        theme.set_text_size(100)
