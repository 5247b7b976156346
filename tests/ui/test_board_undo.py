"""Undo, the warning and the ledger, by real input."""

import pytest
from msgspec.structs import replace

from components import board_actions as do
from components.definitions import SummonerDef
from components.terms import PLAYER, SEATS
from game import simulation
from game.battle.board_core import BoardBattle
from game.duel import DuelTerms, grounds
from game.replays.playback import verify
from game.replays.replay import replay_of
from game.saves.files import PlayerFiles
from game.saves.keeper import Keeper
from game.session import standard_options
from game.ui.app import App
from game.ui.board.layout import InHand, OnTile
from game.ui.board.papers import Paper, log_of
from game.ui.board.unused_attacks import UnusedAttacks
from game.ui.duel.table import Table
from game.ui.input.intents import Intent
from game.ui.ledger import LedgerScreen
from tests.cards import WALL, define, spirit, sword
from tests.scene import FOE, Scene, at
from tests.ui.devices import Keyboard, Mouse, Pad
from tests.ui.seated import rest, seat_scene, windowless


def shortcut(device, intent, button):
    device.game.read_the_screen()
    device.press(button) if isinstance(device, Mouse) else device.tap(intent)


def log(screen):
    return [entry.text for entry in log_of(screen.app.tr, screen.director.history(), screen.match.names())]


@pytest.mark.parametrize("device_kind", [Mouse, Keyboard, Pad])
def test_each_device_undoes_is_told_when_it_cannot_reads_the_piles_and_is_warned(open_game, device_kind):
    game = open_game()
    app, device = game.app, device_kind(game)
    scene = Scene().mine("b2", spirit(10, 90)).theirs("b3", WALL).holding(sword(5, id="knife")).with_deck(WALL)
    board = seat_scene(app, scene.with_discards(spirit(1, 1, id="lost"), seat=FOE))
    before = board.match.session.state_hash()

    device.bring(OnTile(at("b2")), OnTile(at("b1")))
    assert board.match.session.state_hash() != before
    shortcut(device, Intent.UNDO, "undo")
    assert (board.match.session.state_hash(), set(board.director.stage.figures)) == (before, {at("b2"), at("b3")})
    assert log(board) == []

    device.bring(InHand(0), do.Offer(0))
    shortcut(device, Intent.UNDO, "undo")
    assert app.notice.text.startswith("A card has been drawn")
    game.tick(20)

    shortcut(device, Intent.DECK, "deck")
    assert isinstance(app.top, LedgerScreen)
    for paper, cards in ((Paper.DISCARDS, ["knife"]), (Paper.THEIR_DISCARDS, ["lost"])):
        shortcut(device, Intent.NEXT, ("tab", paper))
        assert [thing.card.id for thing in app.top.things] == cards
    device.press("back")

    shortcut(device, Intent.THREATS, "threats")
    assert not app.settings.threats

    shortcut(device, Intent.END_TURN, "main")
    assert isinstance(app.top, UnusedAttacks)
    assert board.match.view().turn.seat == PLAYER
    shortcut(device, Intent.END_TURN, "yes")
    assert board.match.view().turn.seat == FOE


def test_an_attack_is_taken_back_while_its_item_is_being_chosen():
    app = windowless()
    board = seat_scene(app, Scene().mine("b2", WALL).theirs("b3", WALL).holding(sword(5)))
    board.director.act(do.AttackSpirit(at("b2"), at("b3")))
    rest(app)
    app.pass_intent(Intent.UNDO)
    assert (board.director.stage.fighters, board.director.seat.allows(do.Lurk(at("b2")))) == ({}, True)


def test_in_a_duel_what_is_taken_back_reaches_neither_log():
    app, pawns = windowless(), SummonerDef("pawns", {"en": "Pawns"}, "monk", ("pawn",) * 9)
    app.catalog = replace(app.catalog, cards=app.catalog.cards | {"pawn": define(spirit(1, 1, id="pawn", cost=0))})
    table = Table(app, DuelTerms((pawns, pawns), grounds(app.catalog)[0]))

    def play(seat, action):
        table.sit(seat)
        rest(app)
        assert app.top.director.act(action)

    for seat in SEATS:
        play(seat, do.KeepHand())
    play(PLAYER, do.Summon(0, at("b2")))
    app.pass_intent(Intent.UNDO)
    assert app.top.director.stage.figures == {}
    play(PLAYER, do.EndTurn())
    for seat in SEATS:
        table.sit(seat)
        board = app.top
        rest(app)
        assert [text for text in log(board) if "Round" in text or "summons" in text] == [
            f"Round 1  ·  {table.name_of(each)}" for each in SEATS
        ]


def a_run_where_a_command_can_be_undone(app):
    app.begin_run(standard_options(app.catalog, 1, "board"))
    session = app.session
    while True:
        battle = session.battle
        if isinstance(battle, BoardBattle) and battle.acting == PLAYER and battle.view(PLAYER).turn.round > 1:
            for action in battle.legal_actions():
                if isinstance(action, do.SetFaceDown | do.Lurk):
                    app.show_run(session)
                    return session, action
        simulation.step(session, "novice")


def test_an_undo_agrees_with_the_save_and_the_replay_and_the_log_outlives_a_restart(catalog):
    app = App(catalog, Keeper(PlayerFiles()))
    session, action = a_run_where_a_command_can_be_undone(app)
    board, before = app.top, (session.state_hash(), list(session.log.steps))
    told = log(board)
    assert any(text.startswith("Round 2") for text in told)

    board.director.act(action)
    rest(app)
    assert len(log(board)) > len(told)
    app.pass_intent(Intent.UNDO)

    saved = app.keeper.resume(catalog)
    assert (saved.state_hash(), saved.log.steps) == before
    assert verify(replay_of(session), catalog).state_hash() == before[0]
    app.show_run(saved)
    assert log(app.top) == log(board) == told
