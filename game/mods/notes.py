"""Compares a card's notes for people with its skills, so that no promised ability is missing in silence."""

import re
import unicodedata

from components.skills import AnySkill, Defensive, GrantSkill
from game.mods.fields import Record
from game.mods.read_skills import SKILLS
from game.mods.spellings import SKILL_NAMES

_NOTES = ("ability_detail", "effect", "ability")
"""The fullest first."""
_LONGEST_KEYWORD = 4
"""Of those that we lack. What is longer before a bracket is a sentence."""
_PARAMETERS = re.compile(r"\[[^\[\]]*\]")
_SKILL_NAME = re.compile("|".join(sorted(SKILL_NAMES, key=len, reverse=True)))


def warn_of_unparsed_notes(record: Record, skills: tuple[AnySkill, ...]) -> bool:
    """A clause that names a skill needs that skill, and any other a skill that no clause has claimed.

    Returns whether the card has a note at all.
    """
    given = [note for key in _NOTES if (note := record.get(key)) and note.value]
    for note in given:
        if not isinstance(note.value, str):
            note.warn(f"'{note.path[-1]}' is a note in plain text, so this is ignored; skills go in 'ability_parsed'")
    notes = [note for note in given if isinstance(note.value, str) and note.value.strip()]
    if not notes:
        return False
    clauses = [(clause, _named_in(clause)) for part in re.split("[；;]", notes[0].text()) if (clause := part.strip())]
    kinds = [type(skill.skill if isinstance(skill, GrantSkill) else skill) for skill in skills]
    unclaimed = sum(all(kind not in named for _, named in clauses) for kind in kinds if kind is not Defensive)
    for clause, named in clauses:
        if not named and unclaimed:
            unclaimed -= 1
        elif not named or not named.issubset(kinds):
            notes[0].warn(f"'{clause}' has no parsed skill, so it does nothing", topic=_topic(clause, skills))
    return True


def _topic(clause: str, skills: tuple[AnySkill, ...]) -> str:
    """Clauses that name the same keyword go together, and so does all prose."""
    head = re.split(r"[\[［]", clause)[0]
    if _SKILL_NAME.fullmatch(head) or (head != clause and len(head) <= _LONGEST_KEYWORD):
        return f"note: {head}"
    return "note" if skills else "text only"


def _named_in(clause: str) -> set[type[AnySkill]]:
    bare = _PARAMETERS.sub("", unicodedata.normalize("NFKC", clause))
    words = (SKILL_NAMES[name] for name in _SKILL_NAME.findall(bare))
    return {SKILLS[word][0] for word in words if word in SKILLS}
