"""Saves a picture of every screen: `python -m tools.capture DIR [--lang ja] [--size 1920x1080]`.

The novice agent plays seeded runs, and each screen is drawn the first time that a run reaches it.
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Hashable
from pathlib import Path

import arcade

from components import board_actions as do
from components.run import Aftermath, Crossroads, Epilogue, Spoils
from components.run_actions import Choose, Verb
from components.terms import PLAYER
from game import simulation
from game.ai.agents import ROAD_AGENTS
from game.mods.loader import load_catalog
from game.session import Session, standard_options
from game.ui.board.layout import OnTile
from game.ui.board.screen import BoardScreen
from game.ui.input.intents import Device, Intent
from game.ui.launch import LaunchOptions, open_window
from game.ui.window import GameWindow

RUNS = 12


class Camera:
    def __init__(self, window: GameWindow, folder: Path) -> None:
        self.window, self.app, self.folder = window, window.app, folder
        self.taken: set[str] = set()

    def save(self, name: str) -> None:
        self.taken.add(name)
        self.window.on_draw()
        arcade.get_image(0, 0, *self.window.get_framebuffer_size()).convert("RGB").save(self.folder / f"{name}.png")

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 20)):
            self.app.update(0.05)

    def press(self, control: Hashable) -> None:
        self.wait(0.4)
        self.app.top.focus = control
        self.app.on_intent(Intent.CONFIRM, Device.MOUSE)

    def once(self, name: str, session: Session, pose: Callable[[], object] = lambda: None) -> None:
        """On a copy of the session, since posing may play it on."""
        if name not in self.taken:
            self.app.show_run(Session.resume(self.app.catalog, session.state()))
            self.wait(0.7)
            pose()
            self.save(name)

    def menus(self) -> None:
        for entry in ("", "custom", "codex", "help", "mods", "settings"):
            self.app.show_title()
            if entry:
                self.press(entry)
            self.wait(0.5)
            self.save(entry or "title")

    def practice(self) -> None:
        self.app.practise("night_parade")
        self.press("main")
        self.wait(2)
        self.save("practice")
        self._play(do.Cast(3), 0.6)
        self.save("spell")
        self.app.show_title()

    def road(self, session: Session) -> None:
        view = session.view()
        scene, name = view.scene, type(view.scene).__name__.lower()
        if isinstance(scene, Aftermath):
            name = f"after_{scene.kind if scene.tale else scene.outcome}"
        elif isinstance(scene, Spoils) and scene.choice:
            name = "spoils_of_a_general"
        elif isinstance(scene, Epilogue):
            name = f"ending_{scene.ending}"
            self.once(f"result_{scene.ending}", session, lambda: self.press("skip"))
        elif isinstance(scene, Crossroads) and view.floor == 7:
            name = "crossroads_midway"
            self.once("deck", session, lambda: self.press("deck"))
        self.once(name, session)

    def battle(self, session: Session, action: do.BoardAction) -> None:
        assert session.battle
        view = session.battle.view(PLAYER)
        lanes, crowded = view.board.lanes, sum(tile.spirit is not None for tile in view.tiles) >= view.board.lanes + 2
        if isinstance(action, do.KeepHand):
            self.once(f"opening_{self._kind(session)}", session)
            self.once("pause", session, lambda: self.press("menu"))
        elif isinstance(action, do.AttackSpirit) and crowded and view.tiles[action.to].spirit.card:
            self.once(f"battle_{lanes}_lanes", session, lambda: self._aim(action))
        elif isinstance(action, do.PlayItem):
            self.once("item_choice", session)
            self.once("clash", session, lambda: self._play(action, 2.1))
        elif isinstance(action, do.AttackKing):
            self.once("king_hit", session, lambda: self._play(action, 0.6))

    def _kind(self, session: Session) -> str:
        return str(self.app.catalog.encounters[session.view().scene.order.encounter].kind)  # type: ignore[union-attr]

    def _aim(self, attack: do.AttackSpirit) -> None:
        self.press(OnTile(attack.tile))
        self.app.top.focus = OnTile(attack.to)

    def _play(self, action: do.BoardAction, seconds: float) -> None:
        assert isinstance(self.app.top, BoardScreen)
        self.app.top.director.act(action)
        self.wait(seconds)

    def run(self, seed: int) -> None:
        """Every other run takes the darkest choices, to reach the fallen ending."""
        session = Session.begin(self.app.catalog, standard_options(self.app.catalog, seed))
        while True:
            battle = session.battle
            if battle is None:
                self.road(session)
                if session.ending:
                    return
                session.choose(self._road_choice(session, dark=seed % 2 == 0))
                continue
            if battle.outcome:
                self.once(f"battle_{battle.outcome.result}", session)
            elif battle.acting == PLAYER:
                self.battle(session, battle.suggest("novice", session.agent_seed()))
            simulation.step(session, "novice")

    def _road_choice(self, session: Session, *, dark: bool) -> Choose:
        view = session.view()
        tempting = [
            option.action
            for option in view.choices
            if option.action.verb in (Verb.HUNT, Verb.FIGHT, Verb.DIG_DEEPER)
            or (option.action.verb is Verb.TRAVEL and view.nodes[option.action.index].kind in ("hunt", "police"))
        ]
        return tempting[0] if dark and tempting else ROAD_AGENTS["novice"](session.catalog, view, session.agent_seed())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--size", default="1280x720")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIRITBOARD_HOME"] = home
        window = open_window(load_catalog()[0], LaunchOptions(seed=1, language=arguments.lang, no_audio=True))
        window.set_size(*map(int, arguments.size.split("x")))
        window.test(5)
        camera = Camera(window, arguments.folder)
        camera.app.begin_run(camera.app.new_options())
        camera.menus()
        camera.practice()
        for seed in range(1, RUNS + 1):
            camera.run(seed)
        print(f"{len(camera.taken)} pictures in {arguments.folder}")


if __name__ == "__main__":
    main()
