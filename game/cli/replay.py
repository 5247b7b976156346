"""`spiritboard replay`: shows a recorded run, or checks it without a window."""

import argparse
import sys
from pathlib import Path

from components.definitions import Catalog
from game.cli import play
from game.cli.common import add_json_flag, print_json
from game.cli.loading import read_settings
from game.mods.code_mods import blaming
from game.mods.problems import plain
from game.replays.content import Content, content_for
from game.replays.playback import Playback, verify
from game.replays.replay import Replay, ReplayError, read_replay
from game.saves.files import PlayerFiles
from game.text.replay_text import describe_replay_error
from game.text.translator import Translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a replay, as in the replays folder")
    parser.add_argument("--verify", action="store_true", help="check that it ends in the recorded state")
    add_json_flag(parser)
    play.add_window_arguments(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace, base: Catalog) -> int:
    files, tr = PlayerFiles(), Translator(base.texts, arguments.lang or "en")
    try:
        replay = read_replay(arguments.file)
        content = content_for(replay, base, files.mods, files.plugins, read_settings(files).enabled_code_mods)
        with blaming(content.code_mods):
            if arguments.verify or arguments.json:
                _report(arguments, tr, replay, content)
                return 0
            playback = Playback(replay, content.catalog)
    except ReplayError as error:
        message = describe_replay_error(tr, error)
        print(plain(f"{arguments.file}: {message}"), file=sys.stderr)
        if arguments.json:
            print_json({"verified": False, "step": error.details.get("step"), "error": message})
        return 1
    return play.run(arguments, base, playback)


def _report(arguments: argparse.Namespace, tr: Translator, replay: Replay, content: Content) -> None:
    session = verify(replay, content.catalog)
    facts = {
        "steps": len(replay.steps),
        "seed": replay.options.seed,
        "ending": session.ending,
        "floors": session.view().floor,
        "state_hash": replay.state_hash,
    }
    if arguments.json:
        print_json({"verified": True, **facts})
    else:
        ending = tr(f"history.{session.ending or 'unfinished'}")
        print(plain(f"{arguments.file}: {tr('replay.verified', **facts | {'ending': ending})}"))
