"""The "did you mean" of a message, at a cost that stays small however many words are known or misspelt."""

import difflib
import functools
import heapq
from collections.abc import Callable, Iterable

from game.mods.limits import LONGEST_NAME

MOST_SEARCHES = 40
_SHORTLIST = 8
_OTHER_WORDS = {
    "ap": ("atk", "attack", "power", "攻"),
    "hp": ("health", "life", "体"),
    "cost": ("mana",),
    "picture": ("image", "art"),
    "ability_parsed": ("skills", "abilities"),
    "enemies": ("enemy", "foes"),
    "allies": ("ally", "friends"),
    "opponent": ("foe", "attacker"),
    "on_appear": ("on_summon", "on_play", "on_enter"),
    ">=": ("=>", "≥", "≧"),
    "<=": ("=<", "≤", "≦"),
    "==": ("=",),
    # The names that cards print.
    "double_attack": ("flurry", "連撃"),
    "steal_item": ("thief", "道具盗み"),
    "destroy_item": ("breaker", "道具破壊"),
    "nullify_item_manipulation": ("firm_grip", "破壊・盗み無効"),
    "nullify_reflect": ("true_edge",),
    "counter_attack": ("counter", "反撃"),
    "reflect_damage": ("reflect",),
    "spell_reflect": ("呪返し",),
    "heal": ("回復",),
    "aura": ("霊気",),
    "grudge": ("怨念",),
    "veil": ("神隠し",),
    "mend": ("灯明",),
}
"""What people write for a word although it looks nothing like it."""


def _pairs(word: str) -> set[str]:
    return {f" {word} "[start : start + 2] for start in range(len(word) + 1)}


@functools.lru_cache(maxsize=32)
def _pairs_of_each(known: tuple[str, ...]) -> list[tuple[str, set[str]]]:
    return [(word, _pairs(word.casefold())) for word in known]


@functools.lru_cache(maxsize=1024)
def closest(word: str, known: tuple[str, ...]) -> str | None:
    """Kept, since a large set makes the same slip on hundreds of cards."""
    word = word[:LONGEST_NAME].casefold()
    for meant, others in _OTHER_WORDS.items():
        if word in others and meant in known:
            return meant
        if word == meant and (written := next((other for other in others if other in known), None)):
            return written
    own = _pairs(word)
    # Shared pairs of letters are cheap to count, so only the likeliest few get the slow comparison.
    alike = [(len(own & pairs) / (len(own) + len(pairs)), each) for each, pairs in _pairs_of_each(known)]
    shortlist = {each.casefold(): each for share, each in heapq.nlargest(_SHORTLIST, alike) if share}
    return next((shortlist[close] for close in difflib.get_close_matches(word, shortlist, n=1)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    return f"; did you mean '{close}'?" if (close := closest(word, tuple(known))) else ""


class Suggester:
    """For a mod's own ids and files, which may be thousands: only its first few slips are searched for."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], str] = {}

    def did_you_mean(self, what: str, word: str, known: Callable[[], Iterable[str]]) -> str:
        if (what, word) not in self._found and len(self._found) < MOST_SEARCHES:
            self._found[what, word] = did_you_mean(word, sorted(known()))
        return self._found.get((what, word), "")
