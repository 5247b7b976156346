"""Two people at one machine."""

import contextlib
import random

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components.board import Phase
from components.definitions import SummonerDef
from components.terms import OPPONENT, PLAYER, SEATS
from game.duel import Duel, DuelTerms, champions, grounds
from game.ui.input.intents import Intent
from systems.cards import other
from tests.cards import armour, define, spirit, sword
from tests.ui.devices import Keyboard, Mouse, Pad
from tests.ui.title import press_entry

CARDS = {
    "pawn": spirit(10, 90, figure="kappa"),
    "fox": spirit(20, 20, "first_strike", figure="fox", element="fire", cost=10),
    "wall": spirit(0, 70, figure="nurikabe", element="earth", cost=20),
    "blade": sword(30),
    "coat": armour(30),
}
FRONT, CORNER = (5, 6), (0, 3)
"""By seat."""


@pytest.fixture(scope="module")
def game_with_cards(catalog):
    cards = {name: define(card | {"id": name, "name": name.title()}) for name, card in CARDS.items()}
    board = replace(catalog.tuning.board, opening_hand=3, hand_limit=7, income=30, set_cost=10, ox_round=50)
    return replace(catalog, cards=catalog.cards | cards, tuning=replace(catalog.tuning, board=board))


def terms(catalog, *decks, first=PLAYER):
    pair = tuple(SummonerDef(f"s{seat}", {"en": f"Seat {seat}"}, "monk", deck) for seat, deck in enumerate(decks))
    return DuelTerms(pair, grounds(catalog)[0], first=first)


def place(view, card):
    return [copy.id for copy in view.hand].index(card)


class Witness:
    """Stands in for the painter and the speaker, and notes all that it is asked for."""

    time, low_effects = 0.0, False

    def __init__(self):
        self.calls = []

    def __getattr__(self, name):
        def note(*arguments, **more):
            self.calls.append((name, arguments, more))
            return 0

        return note

    def keep(self, key, draw):
        draw()

    def warped(self, warp):
        self.calls.append(warp)
        return contextlib.nullcontext()


def what_is_shown(app, catalog, hider, secrets, *, plays_item):
    """The hider summons a secret, undoes that, sets it and attacks, holding another. Returns what each is shown."""
    from game.ui.board.papers import Paper
    from game.ui.duel.hand_over import HandOver
    from game.ui.duel.table import Table

    random.seed(0)
    decks = [("pawn", *secrets) if seat == hider else ("pawn", "blade", "coat") for seat in SEATS]
    app.catalog, app.screens, app.clock, watcher = catalog, [], 0, other(hider)
    table, shown = Table(app, terms(catalog, *decks, first=hider)), [[], []]

    def frame():
        app.sounds = witness = Witness()
        app.update(0.25)
        app.top.draw(witness)
        for seat in SEATS if isinstance(app.top, HandOver) else [app.screens[0].match.seat]:
            shown[seat] += witness.calls

    def come_to(seat):
        for _ in range(200):
            frame()
            if isinstance(app.top, HandOver):
                app.top.press(app.top.controls()[0])
            elif app.top.director.awaits_player:
                assert app.top.match.seat == seat
                return app.top.match.view()
        pytest.fail("nobody is asked")

    def play(seat, make):
        action = make(come_to(seat))
        assert app.top.director.act(action)

    def pry():
        """At every control, and then through the deck, the discards and the log."""
        board = app.top
        for control in board.controls():
            board.focus = control.id
            frame()
        board.shortcut(Intent.LOG)
        for tab in app.top.controls()[: len(Paper)]:
            app.top.press(tab)
            frame()
        app.top.cancel()

    table.begin()
    for seat in (hider, watcher):
        play(seat, lambda _: do.KeepHand())
    play(hider, lambda view: do.Summon(place(view, secrets[0]), CORNER[hider]))
    assert app.top.director.undo()
    play(hider, lambda view: do.SetFaceDown(place(view, secrets[0]), CORNER[hider]))
    for seat in (hider, watcher):
        play(seat, lambda view: do.Summon(place(view, "pawn"), FRONT[view.seat]))
        play(seat, lambda _: do.EndTurn())
    play(hider, lambda _: do.AttackSpirit(FRONT[hider], FRONT[watcher]))
    play(hider, lambda view: do.PlayItem(place(view, secrets[1])) if plays_item else do.Pass())
    assert come_to(watcher).turn.phase is Phase.ITEMS
    pry()
    return shown[hider], shown[watcher]


@pytest.mark.parametrize("hider", SEATS)
def test_nothing_drawn_or_heard_depends_on_the_other_seats_hidden_cards(open_game, game_with_cards, hider):
    app = open_game().app
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "sounds", Witness())
        patch.setattr("game.ui.board.screen.warm_up", lambda *_: None)  # it reads the deck lists, off the screen
        own, seen = what_is_shown(app, game_with_cards, hider, ("fox", "blade"), plays_item=True)
        other_own, other_seen = what_is_shown(app, game_with_cards, hider, ("wall", "coat"), plays_item=False)

    assert "Fox" in repr(own)
    assert "Wall" in repr(other_own)
    assert "Fox" not in repr(seen)
    assert seen == other_seen


def attacked(catalog, defenders_deck):
    duel = Duel(catalog, terms(catalog, ("pawn",), defenders_deck), 1)
    for seat in SEATS:
        act(duel, seat, do.KeepHand())
    for seat in SEATS:
        act(duel, seat, None)
        act(duel, seat, do.Summon(place(duel.view(seat), "pawn"), FRONT[seat]))
        act(duel, seat, do.EndTurn())
    act(duel, PLAYER, do.AttackSpirit(*FRONT))
    act(duel, PLAYER, do.Pass())
    return duel


def act(duel, seat, action):
    while duel.has_missed(seat):
        duel.catch_up(seat)
    if action:
        duel.act(seat, action)


def test_a_defender_is_fetched_if_its_deck_list_allows_an_item_wherever_the_item_lies(game_with_cards):
    duel = attacked(game_with_cards, ("pawn",) * 40 + ("blade",))
    assert {copy.id for copy in duel.battle.view(OPPONENT).hand} == {"pawn"}
    assert duel.battle.acting == OPPONENT


def test_a_defender_who_can_have_no_item_is_neither_fetched_nor_asked_afterwards(game_with_cards):
    duel = attacked(game_with_cards, ("pawn",) * 5)
    assert duel.battle.acting == PLAYER
    while duel.has_missed(OPPONENT):
        duel.catch_up(OPPONENT)
        assert duel.view(OPPONENT).turn.acting == PLAYER
    assert duel.view(OPPONENT) == duel.battle.view(OPPONENT)


def test_what_was_taken_back_is_never_shown_to_the_other_seat(game_with_cards):
    duel = Duel(game_with_cards, terms(game_with_cards, ("pawn",), ("pawn",)), 1)
    for seat in SEATS:
        act(duel, seat, do.KeepHand())
    act(duel, PLAYER, do.Summon(0, FRONT[PLAYER]))
    duel.undo(PLAYER)
    assert not duel.has_missed(OPPONENT)
    assert duel.view(PLAYER).tiles[FRONT[PLAYER]].spirit is None


def test_every_champion_can_take_either_seat_of_either_board(catalog):
    everyone = champions(catalog)
    for index, pair in enumerate(zip(everyone, reversed(everyone), strict=True)):
        duel = Duel(catalog, DuelTerms(pair, grounds(catalog)[0], (3, 5)[index % 2], index // 2 % 2), index)
        for seat, champion in enumerate(pair):
            view = duel.view(seat)
            assert (view.board.lanes, view.turn.acting) == (duel.terms.lanes, duel.terms.first)
            assert view.hand
            assert {copy.id for copy in view.hand + view.deck} <= set(champion.deck)


def wait_for(game, screen):
    for _ in range(200):
        if type(game.screen).__name__ == screen:
            return game.tick(10)
        game.tick()
    return pytest.fail(f"{screen} never came")


@pytest.mark.parametrize("device_kind", [Mouse, Keyboard, Pad])
def test_a_duel_from_the_title_to_a_rematch_which_leaves_the_saved_run_alone(open_game, device_kind):
    game = open_game()
    device, app = device_kind(game), game.app
    app.begin_run(app.new_options())
    app.show_title()
    before = app.session.state_hash()
    press_entry(device, "duel")
    device.press("lanes")
    device.press("begin")

    for seat in (PLAYER, OPPONENT, PLAYER):
        wait_for(game, "HandOver")
        device.press("ready")
        assert (game.screen.match.seat, game.screen.match.view().board.lanes) == (seat, 5)
        game.tick(40)
        device.press("main")
    wait_for(game, "HandOver")
    device.press("ready")
    game.tick(40)
    for control in ("menu", "leave", "back", "concede", "yes"):
        device.press(control)
    game.tick(50)
    assert game.screen.match.view().victor == PLAYER
    device.press("main")
    device.press("rematch")

    assert game.screen.seat == OPPONENT
    for control in ("menu", "leave", "yes"):
        device.press(control)
    assert (type(game.screen).__name__, app.session.state_hash()) == ("TitleScreen", before)


def test_a_press_too_many_does_not_lift_the_curtain(open_game):
    game = open_game()
    keys = Keyboard(game)
    press_entry(keys, "duel")
    keys.press("begin")
    game.tick(5)
    keys.tap(Intent.CONFIRM)
    assert type(game.screen).__name__ == "HandOver"
