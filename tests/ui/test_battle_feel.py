"""What is seen and heard as events are played on the stage."""

import re
from itertools import groupby
from pathlib import Path

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components import board_events as board
from components import clash_events as clash
from components.clash import HpLayers
from components.terms import OPPONENT, PLAYER, CardCopy, Role
from components.triggers import Afflict
from game import ui
from game.text.translator import Translator
from game.ui.audio import SOUNDS
from game.ui.board.board_beats import BoardBeats
from game.ui.board.explain import Explainer
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.layout import OnTile
from game.ui.board.stage import Stage
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Intent
from game.ui.motion.acting import Motion
from game.ui.motion.speech import Speech
from game.ui.motion.timeline import Timeline
from tests.ui.devices import Keyboard
from tools.bench.full_board import full_board


class Ears:
    def __init__(self):
        self.heard = []

    def effect(self, name):
        self.heard.append(name)

    def voice(self, card):
        self.heard.append(f"voice of {card.id}")


class Theatre:
    def __init__(self, catalog):
        self.view = full_board(catalog, 1, lanes=3).battle.view(PLAYER)
        self.stage, self.ears = Stage(catalog, SeatKnowledge(catalog, self.view)), Ears()
        self.tr, self.encounter = Translator(catalog.texts, "en"), next(iter(catalog.encounters.values()))

    def play(self, *events, watch=lambda: None):
        """Returns each value that `watch` takes in turn."""
        timeline, seen = Timeline(), []
        timeline.play(BoardBeats(self.stage, self.tr, self.ears, Speech(self.encounter), self.view).of(list(events)))
        while timeline.playing:
            seen.append(watch())
            self.stage.update(0.01)
            timeline.advance(0.01)
        return [value for value, _ in groupby([*seen, watch()])]


@pytest.fixture
def theatre(catalog):
    return Theatre(catalog)


def test_candles_go_out_one_by_one_and_their_king_reels(theatre):
    stage, blow = theatre.stage, board.CandlesChanged(OPPONENT, -3, 7, board.CandleCause.BLOW)
    seen = theatre.play(blow, watch=lambda: (stage.candles[OPPONENT], stage.leaders[OPPONENT].motion))
    assert list(dict.fromkeys(lit for lit, _ in seen)) == [10, 9, 8, 7]
    assert seen[0][1] is Motion.HIT
    assert theatre.ears.heard == ["king_hit", *["candle_out"] * 3]


def test_layers_of_hp_break_in_order_before_base_hp_is_touched(theatre):
    theatre.stage.fighters = {Role.ATTACKER: 1, Role.DEFENDER: 2}
    figure = theatre.stage.figures[2]
    figure.hp, figure.layers = 30, HpLayers(resonance=10, land=20, item=10, spell=10)

    def whole():
        layers = figure.layers
        return sum(hp > 0 for hp in (layers.resonance, layers.land, layers.item, layers.spell)), layers, figure.hp

    seen = theatre.play(clash.Hurt(Role.DEFENDER, clash.Harm.BLOW, 60, HpLayers(), 20), watch=whole)
    first_at = {count: (layers, hp) for count, layers, hp in reversed(seen)}
    assert (first_at[3][0].resonance, first_at[2][0].land, first_at[1][0].item) == (0, 0, 0)
    assert all(hp == 30 for count, _, hp in seen if count)
    assert seen[-1] == (0, HpLayers(), 20)
    assert theatre.ears.heard.count("layer_break") == 4


@pytest.mark.parametrize(("seat", "card"), [(OPPONENT, None), (PLAYER, CardCopy("yurei"))])
def test_a_spirit_set_face_down_shows_its_back_and_has_no_voice(theatre, seat, card):
    stage = theatre.stage
    flown = theatre.play(board.SpiritPlaced(seat, 0, card, True), watch=lambda: stage.flying and stage.flying.copy)
    assert flown == [None]
    assert theatre.ears.heard == ["card_set"]


def test_a_summoned_spirit_speaks_and_its_leader_commands(theatre):
    leader = theatre.stage.leaders[OPPONENT]
    seen = theatre.play(board.SpiritPlaced(OPPONENT, 3, CardCopy("yurei"), False), watch=lambda: leader.motion)
    assert seen[0] is Motion.ATTACK
    assert theatre.ears.heard == ["card_place", "voice of yurei"]


def test_a_status_shows_its_turns_and_goes_when_they_are_spent(theatre):
    figure = theatre.stage.figures[1]
    events = board.Afflicted(1, "poison", 2), board.StatusFelt(1, "poison", 1), board.StatusFelt(1, "poison", 0)
    assert theatre.play(*events, watch=lambda: [borne.turns for borne in figure.statuses]) == [[2], [1], []]


def test_the_panel_explains_a_status(theatre, catalog):
    first, *others = theatre.view.tiles
    poisoned = replace(first, spirit=replace(first.spirit, statuses=(Afflict("poison", 2),)))
    seat = SeatKnowledge(catalog, replace(theatre.view, tiles=(poisoned, *others)))
    details = Explainer(theatre.tr, catalog, seat, theatre.encounter).details(OnTile(0), None)
    assert any(text.startswith("Poison, 2 turns left. ") and "damage" in text for text in details.paragraphs)


def test_every_sound_that_the_screens_ask_for_is_there():
    source = "".join(path.read_text("utf-8") for path in Path(ui.__file__).parent.rglob("*.py"))
    calls = re.findall(r"sounds\.effect\((.*)\)", source)
    asked = {name for call in calls for name in re.findall(r'(?<!== )"(\w+)"', call)}
    assert len(asked) >= 25
    assert asked - {path.stem for path in (SOUNDS / "effects").glob("*.ogg")} == set()


def test_moving_pressing_and_going_back_are_heard(open_game, monkeypatch):
    game = open_game()
    keyboard, ears = Keyboard(game), Ears()
    monkeypatch.setattr(game.app.sounds, "effect", ears.effect)
    keyboard.press("settings")
    keyboard.tap(Intent.CANCEL)
    assert [name for name, _ in groupby(ears.heard)] == ["hover", "press", "back"]


def test_what_the_painter_keeps_is_what_would_be_drawn_afresh(open_game, catalog, monkeypatch):
    game = open_game()
    app, painter, session = game.app, game.window.painter, full_board(catalog, 2)
    app.show_run(session)
    screen = game.screen

    def describe():
        painter.begin(game.window.viewport_now(), 0)
        app.draw(painter)
        return b"".join(painter._stamps)

    for _ in range(200):  # until the fade is over and all has been read ahead
        app.update(0.01)
        describe()
    for frame in range(700):
        if screen.director.awaits_player and frame % 9 == 0:
            screen.director.act(session.battle.suggest("novice", session.agent_seed()))
        screen.focus = screen.controls()[frame // 3 % len(screen.controls())].id
        app.update(0.07)
        describe()
        kept = describe()
        with monkeypatch.context() as patch:
            patch.setattr(Painter, "keep", lambda _, key, draw: draw())
            same = describe() == kept
        assert same, f"frame {frame}"
    assert session.battle.view(PLAYER).turn.round > 1


def test_speed_changes_only_how_long_a_turn_takes_to_watch(open_game, catalog):
    game, ends = open_game(), {}
    for speed in (1, 8):
        game.app.change_settings(speed=speed)
        game.app.show_run(session := full_board(catalog, 3, lanes=3))
        director, frames = game.screen.director, 0
        director.act(do.EndTurn())
        while not director.awaits_player and not session.battle.outcome:
            game.app.update(0.02)
            frames += 1
        ends[speed] = session.state_hash(), frames
    assert ends[1][0] == ends[8][0]
    assert ends[1][1] > 4 * ends[8][1]
