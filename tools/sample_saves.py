"""Writes samples of the present save format, for every later release to open. Run it before the format is released.

python -m tools.sample_saves [FOLDER]
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from components.definitions import Catalog
from components.run import Checkpoint, Crossroads, Ending, Graveyard, Stall
from components.terms import ClashRule, StalemateRule, Switches
from game.mods.loader import load_catalog
from game.replays.log import Acted
from game.replays.replay import encode_replay, replay_of
from game.saves.files import PlayerFiles
from game.saves.formats import VERSION, RunSave, Versioned
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.session import Session, standard_options
from tools.trials import headlong

DAY = "2026-01-01"
SETTINGS = Settings(
    language="ja",
    fullscreen=True,
    speed=8,
    disabled_mods=("dojoji",),
    low_effects=True,
    enabled_code_mods=("dice_duel",),
    battle_cores={"village": "cards"},
    music_volume=3,
    effects_volume=5,
    text_size=130,
    shake=False,
    flash=False,
    red_tint=False,
    rumble=False,
    threats=False,
    keys={"confirm": ("Z", "ENTER")},
    buttons={"confirm": ("b",), "cancel": ("a",)},
)


def played_until(catalog: Catalog, is_there: Callable[[Session], object], patience: int = 2, **options) -> Session:
    for seed in range(1000):
        session = Session.begin(catalog, replace(standard_options(catalog, seed), **options), DAY)
        while session.ending is None:
            headlong.step(session, patience)
            if is_there(session):
                return session
    raise SystemExit(f"no run came to {is_there.__qualname__}")


def mid_battle(session: Session) -> bool:
    is_well_begun = all(isinstance(step, Acted) for step in session.log.steps[-5:])
    return bool(session.battle and not session.battle.outcome and is_well_begun and session.view().floor > 1)


def mid_clash(session: Session) -> bool:
    return bool(session.battle and getattr(session.battle.view(0), "clash", None))


def at(scene: type) -> Callable[[Session], bool]:
    return lambda session: isinstance(session.view().scene, scene) and session.view().floor > 3


def runs(catalog: Catalog) -> dict[str, Session]:
    custom = {"switches": Switches([*ClashRule][-1], [*StalemateRule][-1]), "curse": 2, "opponent": "adept"}
    return {
        **{f"mid-{core}": played_until(catalog, mid_battle, 20, core=core) for core in headlong.CORES},
        "mid-clash": played_until(catalog, mid_clash, 100),
        "custom": played_until(catalog, mid_battle, 20, **custom),
        **{
            scene.__name__.lower(): played_until(catalog, at(scene))
            for scene in (Crossroads, Stall, Graveyard, Checkpoint)
        },
    }


def profile_after(won: Session, given_up: Session) -> Profile:
    with tempfile.TemporaryDirectory() as home:
        keeper = Keeper(PlayerFiles(home))
        keeper.note_tutorial()
        keeper.note_beginning(given_up)
        keeper.note_progress(won)
        keeper.note_progress(given_up)
        keeper.note_giving_up(given_up)
        return keeper.profile


def in_full(value: Versioned) -> bytes:
    """A field left at its default would not show that it is still read."""
    blank = type(value)()
    idle = [name for name in value.__struct_fields__ if getattr(value, name) == getattr(blank, name)]
    if idle := set(idle) - {"version", "language"}:
        raise SystemExit(f"give the sample of {type(value).__name__} a value for: {', '.join(sorted(idle))}")
    return msgspec.json.encode(value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / f"tests/saves/v{VERSION}")
    folder, catalog = parser.parse_args().folder, load_catalog()[0]
    sessions, won = runs(catalog), played_until(catalog, lambda session: session.ending is Ending.VICTORY, 1)
    files = {
        f"run-{name}.json": msgspec.json.encode(RunSave(session.state(), catalog.mods, session.log))
        for name, session in sessions.items()
    }
    files["profile.json"] = in_full(profile_after(won, sessions["custom"]))
    files["settings.json"] = in_full(SETTINGS)
    files["night.replay"] = encode_replay(replay_of(won))
    folder.mkdir(parents=True, exist_ok=True)
    for name, raw in files.items():
        (folder / name).write_bytes(raw)
    print(f"{len(files)} files in {folder}")


if __name__ == "__main__":
    main()
