"""Compares a card's notes for people with its skills, so that no promised ability is missing in silence."""

import re
import unicodedata

from components.skills import AnySkill, Defensive, GrantSkill, Triggered
from game.mods.fields import Field, Record
from game.mods.read_skills import SKILLS
from game.mods.spellings import SKILL_NAMES

_NOTES = ("ability_detail", "effect", "ability")
"""The fullest first."""
_LONGEST_KEYWORD = 4
"""Of those that we lack. What is longer before a bracket is a sentence."""
_PARAMETERS = re.compile(r"\[[^\[\]]*\]")
_SKILL_NAME = re.compile("|".join(sorted(SKILL_NAMES, key=len, reverse=True)))
_KEYWORD = re.compile(rf"[\u30a0-\u30ff\u4e00-\u9fff]{{1,{_LONGEST_KEYWORD}}}(\[.*\])?")
_NAMED_KINDS = {SKILLS[word][0] for word in SKILL_NAMES.values()} - {Triggered}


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
    kinds = [type(skill.skill if isinstance(skill, GrantSkill) else skill) for skill in skills]
    clauses = _clauses(notes[0])
    missing = [(notes[0], clause) for clause in _unparsed(clauses, kinds)]
    # Another note is usually a summary of the first, so only a skill that it alone names is missed.
    accounted = set(kinds).union(*map(_named_in, clauses))
    missing += [(note, c) for note in notes[1:] for c in _clauses(note) if not _named_in(c) <= accounted]
    for note, clause in missing:
        note.warn(f"'{clause}' has no parsed skill, so it does nothing", topic=_topic(clause, skills))
    return True


def _clauses(note: Field) -> list[str]:
    return [clause for part in re.split("[；;]", note.text()) if (clause := part.strip())]


def _unparsed(clauses: list[str], kinds: list[type[AnySkill]]) -> list[str]:
    """Each skill answers for one clause. Those that name a skill claim theirs first."""
    left, unparsed = list(kinds), set[int]()
    for place, clause in sorted(enumerate(clauses), key=lambda entry: not _named_in(entry[1])):
        if named := _named_in(clause):
            claimed = [kind for kind in named if kind in left]
        else:
            # A keyword that we lack is not explained by a skill that has a keyword of its own.
            is_keyword = _KEYWORD.fullmatch(unicodedata.normalize("NFKC", clause))
            claimed = [kind for kind in left if kind is not Defensive and not (is_keyword and kind in _NAMED_KINDS)][:1]
        if len(claimed) < max(1, len(named)):
            unparsed.add(place)
        for kind in claimed:
            left.remove(kind)
    return [clauses[place] for place in sorted(unparsed)]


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
