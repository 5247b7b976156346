"""Plays the game through a device, doing whatever the novice agent would."""

from components import board_actions as do
from components.party_actions import Means, Order
from components.run_actions import Verb
from components.terms import OPPONENT
from game.ai.agents import ROAD_AGENTS
from game.plugins.command.screen import CommandScreen
from game.ui.battle.party_screen import PartyScreen
from game.ui.battle.party_stage import OnFighter
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.board.screen import BoardScreen
from game.ui.entrances import EntranceScreen
from game.ui.screens.dialog import Confirmation
from game.ui.screens.map import MapScreen
from game.ui.screens.pack import PackScreen
from game.ui.screens.pages import page_for
from game.ui.screens.stop import StopScreen


class Pilot:
    def __init__(self, game, device):
        self.game, self.device = game, device
        self.screens_seen = []

    def play_until(self, condition, most_steps=3000):
        for _ in range(most_steps):
            self.settle()
            name = type(self.game.screen).__name__
            if self.screens_seen[-1:] != [name]:
                self.screens_seen.append(name)
                self.game.draw()
            if condition():
                return
            self.step()
        raise AssertionError("the game went on and on")

    def settle(self):
        """Lets animations and the opponent finish, drawing now and then."""
        screen = self.game.screen
        for frame in range(5000):
            self.game.tick()
            if isinstance(screen, PartyScreen):
                if screen.ready or self.game.screen is not screen:
                    return
            elif (
                not isinstance(screen, BoardScreen)
                or screen.director.awaits_player
                or (screen.director.settled and screen.director.seat.view.victor is not None)
            ):
                return
            if frame % 9 == 1:
                self.game.draw()
        raise AssertionError("the battle never came back to the player")

    def step(self):
        screen, session = self.game.screen, self.game.app.session
        before = session.state_hash()
        if isinstance(screen, PartyScreen):
            self.order(session.battle.suggest("novice", session.agent_seed()))
        elif isinstance(screen, BoardScreen):
            battle = session.battle
            self.command(None if battle.outcome else battle.suggest("novice", session.agent_seed()))
        else:
            self.choose(ROAD_AGENTS["novice"](session.catalog, session.view(), session.agent_seed()))
        assert session.state_hash() != before, (
            f"nothing happened on {type(screen).__name__}: {self.game.app.notice.text}"
        )

    def travel(self, node):
        """Walks there, and skips any entrance that is still playing once it has been seen."""
        road = self.game.screen
        self.device.press(node)
        while road.walk:
            self.game.tick()
        if isinstance(self.game.screen, EntranceScreen):
            self.game.read_the_screen()
            self.game.draw()
        if isinstance(self.game.screen, EntranceScreen):
            self.device.press_now("skip")

    def choose(self, action):
        screen, press = self.game.screen, self.device.press
        if action.verb is Verb.TRAVEL:
            assert isinstance(screen, MapScreen)
            self.travel(action.index)
            return
        if action in [option.action for option in screen.view.pack]:
            self.unpack(action)
        elif isinstance(screen, StopScreen):
            self.answer_stop(action)
        else:
            press(action)
        if isinstance(self.game.screen, Confirmation):
            press("yes")

    def unpack(self, action):
        self.device.press("pack")
        pack = self.game.screen
        assert isinstance(pack, PackScreen)
        self.game.draw()
        self.turn_to(action.index)
        if action.verb is Verb.TEMPER:
            self.turn_to([o.action for o in pack.view.pack if o.action.index == action.index].index(action))
        self.device.press("back")

    def turn_to(self, control):
        """Presses it, on whichever page it is."""
        for _ in range(20):
            if any(shown.id == control for shown in self.game.screen.controls()):
                break
            self.device.press("page")
        self.device.press(control)

    def order(self, order):
        screen, press = self.game.screen, self.device.press
        if not isinstance(order, Order):
            press("main")
            if isinstance(self.game.screen, Confirmation):
                press("yes")
            return
        if order.member != screen.member:
            press(OnFighter(order.member))
        choice = (order.means, order.what)
        if isinstance(screen, CommandScreen):
            if order.means in (Means.CARD, Means.GOODS):
                press("items")
            self.turn_to(choice)
            self.game.draw()
            if order.target is not None:
                press(OnFighter(order.target))
        elif order.target is None:
            press(choice)
        else:
            self.device.bring(choice, OnFighter(order.target))

    def answer_stop(self, action):
        screen, press = self.game.screen, self.device.press
        page = page_for(self.game.app.tr, self.game.app.catalog, screen.view)
        for index, exhibit in enumerate(page.exhibits):
            if exhibit.option and exhibit.option.action == action:
                press(("card", index))
        for index, choice in enumerate(page.choices):
            if action in (actions := [option.action for option in choice.options]):
                press(("choice", index))
                if choice.from_deck:
                    self.game.draw()
                    self.turn_to(list(dict.fromkeys(each.index for each in actions)).index(action.index))
                if action.verb is Verb.FUSE:
                    press([each for each in actions if each.index == action.index].index(action))

    def command(self, action):
        press, bring, board = self.device.press, self.device.bring, self.game.screen
        match action:
            case do.Summon(card, tile) | do.SetFaceDown(card, tile):
                bring(InHand(card), OnTile(tile))
            case do.Move(tile, to) | do.AttackSpirit(tile, to) | do.Swap(tile, to):
                bring(OnTile(tile), OnTile(to))
            case do.AttackKing(tile):
                bring(OnTile(tile), OnKing(OPPONENT))
            case do.Appear(tile) | do.Lurk(tile) | do.Raise(tile):
                bring(OnTile(tile), action)
            case do.Cast(card, int(tile)):
                bring(InHand(card), OnTile(tile))
            case do.Offer(card) | do.Cast(card):
                bring(InHand(card), action)
            case do.PlayItem(card):
                press(InHand(card))
            case do.Redraw():
                press(action)
            case _:
                press("main")
        if board.menu_open:
            press(action)
        elif isinstance(self.game.screen, Confirmation):
            press("yes")
