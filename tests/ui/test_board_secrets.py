"""Looking changes nothing, and shows nothing that is hidden."""

import random
import re

from hypothesis import given
from hypothesis import strategies as st

from components import board_actions as do
from components.board import Hand
from components.terms import CardCopy
from game.text.chronicle import Narrator
from game.text.translator import Translator
from game.ui.board.layout import OnTile
from game.ui.board.papers import log_of
from game.ui.input.intents import Intent
from systems.board import battle, zones
from systems.board.sight import told_to, view_for
from systems.cards import spawn_card
from tests.cards import WALL, base_game, spirit, sword, written_cards
from tests.scene import FOE, ME, Scene, at
from tests.systems.board.any_battle import any_battle, examples
from tests.ui.seated import Tracer, rest, seat_at, seat_scene, windowless

SPIRITS = [card for card in written_cards(base_game()).values() if card.is_spirit and card.cost <= 100]
SEEDS = st.integers(0, 2**32)


def look_at_everything(app, screen):
    """Every control, and then every aim of every spirit. Yields each picture."""
    tracer, seat = Tracer(), screen.director.seat
    aims = [(thing, target) for thing in seat.able if isinstance(thing, OnTile) for target in seat.targets(thing)]
    for selection, focus in [*((None, control.id) for control in screen.controls()), *aims]:
        screen.selection, screen.focus = selection, focus
        for _ in range(3):
            app.update(0.3)
        yield tracer.trace(app)
    screen.selection = None
    app.pass_intent(Intent.DECK)
    for _ in range(4):
        yield tracer.trace(app)
        app.pass_intent(Intent.NEXT)
    app.pass_intent(Intent.CANCEL)


@examples(2)
@given(SEEDS)
def test_hovering_forecasting_and_drawing_leave_the_hash_alone(seed):
    app = windowless()
    screen = seat_at(app, any_battle(random.Random(seed)))
    session = screen.match.session
    before = session.state_hash(), len(session.log.steps)
    assert len(list(look_at_everything(app, screen))) > 30
    assert (session.state_hash(), len(session.log.steps)) == before


def witness(secret, in_hand):
    """All that the player sees, hears and reads while the enemy sets a card and leaves it lying within reach."""
    random.seed(1)  # the particles' stream
    scene = Scene().mine("b2", spirit(30, 30, id="near")).mine("a4", spirit(30, 30, id="deep")).theirs("c3", WALL)
    scene.holding(sword(10, id="blade")).with_deck(WALL).with_deck(WALL, seat=FOE)
    for card in (secret, in_hand):
        zones.add_to(scene.world, Hand, spawn_card(scene.world, card, CardCopy(card.id), FOE))
    app, tracer, pictures = windowless(), Tracer(), []
    screen = seat_scene(app, scene)
    screen.match.script = [do.SetFaceDown(0, at("b3")), do.EndTurn()]
    screen.director.act(do.EndTurn())
    while not screen.director.awaits_player:
        app.update(0.1)
        pictures.append(tracer.trace(app))
    rest(app)
    assert screen.director.seat.threats.spirits[at("b2")].unknown
    pictures += look_at_everything(app, screen)
    return pictures, app.sounds.heard, log_of(app.tr, screen.director.history(), screen.match.names())


@examples(3)
@given(st.lists(st.sampled_from(SPIRITS), min_size=2, max_size=2, unique_by=lambda card: card.id))
def test_two_face_down_cards_give_the_same_pictures_sounds_and_log(pair):
    (pictures, sounds, log), another = witness(*pair), witness(*reversed(pair))
    assert "card_set" in sounds
    assert any(entry.text.endswith("sets a spirit face down") for entry in log)
    assert (sounds, log) == another[1:]
    assert [number for number, (a, b) in enumerate(zip(pictures, another[0], strict=True)) if a != b] == []


@examples(12)
@given(SEEDS, st.sampled_from(["en", "ja"]))
def test_whatever_happens_is_told_in_whole_sentences_that_name_no_hidden_card(seed, language):
    chance, tr = random.Random(seed), Translator(base_game().texts, language)
    world = any_battle(chance)
    for _ in range(40):
        if not (legal := [action for action in battle.legal_actions(world) if action != do.Concede()]):
            break
        kind, before = chance.choice(sorted({type(action).__name__ for action in legal})), view_for(world, ME)
        action = chance.choice([action for action in legal if type(action).__name__ == kind])
        events = [told_to(ME, event) for event in battle.apply(world, before.turn.acting, action)]
        entries = list(Narrator(tr, before, ("Left", "Right")).tell(events))
        assert [entry for entry in entries if re.search(r"[{}]|log\.|None", entry.text)] == []
        if isinstance(action, do.SetFaceDown) and before.turn.acting == FOE:
            assert entries[0].card is None
