"""Why a replay cannot be played, in words."""

from game.mods.problems import plain
from game.replays.replay import ReplayError
from game.text.translator import Translator


def describe_replay_error(tr: Translator, error: ReplayError) -> str:
    details = dict(error.details)
    if "refusal" in details:
        details["refusal"] = tr(f"refusal.{details['refusal']}")
    why = tr(f"replay.why.{details['why']}", **details) if "why" in details else ""
    return plain(tr.join((tr(f"replay.error.{error.cause}", **details), why), "space"))
