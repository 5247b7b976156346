"""The keywords that one mod can use: those already loaded, and its own."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from components.skills import AnySkill, Enchant, GrantSkill, Triggered
from game.mods.fields import Field
from game.mods.limits import LONGEST_NAME, MOST_SKILLS
from game.mods.namespace import Namespace, Use
from game.mods.read_skills import SKILLS, read_skill, skill_name
from game.mods.shelf import Shelf


class ModKeywords(Mapping[str, AnySkill]):
    def __init__(self, shelf: Shelf, namespace: Namespace) -> None:
        self._shelf, self._namespace = shelf, namespace
        self._skills = dict(shelf.keywords)
        self._own: set[str] = set()
        self.uses: dict[str, list[Use]] = {}
        """The spirits that each of its own names."""

    def __getitem__(self, word: str) -> AnySkill:
        """Whoever takes a keyword also names the spirits that it names."""
        self._namespace.uses += self.uses.get(word, ())
        return self._skills[word]

    def __contains__(self, word: object) -> bool:
        return word in self._skills

    def __iter__(self) -> Iterator[str]:
        return iter(self._skills)

    def __len__(self) -> int:
        return len(self._skills)

    def define(self, word: str, field: Field) -> None:
        shelf = self._shelf
        if not 0 < len(word) <= LONGEST_NAME or not word.isprintable():
            raise field.error(f"a keyword is a word of at most {LONGEST_NAME} characters")
        if skill_name(word) in SKILLS or word in shelf.reserved_keywords or word in self._own:
            raise field.error(f"there is already a skill called '{word}'")
        # Two strangers may well think of the same word. Each mod's cards then get its own meaning.
        key = self._namespace.own(word) if word in shelf.keywords else word
        self._own.add(word)
        self._skills.pop(word, None)
        record = field.record()
        name = record.get("name")
        skill = read_skill(record.require("effect_type"), record, self)
        if _size(skill) > MOST_SKILLS:
            raise field.error(f"a keyword holds at most {MOST_SKILLS} skills, counting those within its keywords")
        if name:
            shelf.name(f"keyword.{key}", name.name())
        elif key != word:
            shelf.name(f"keyword.{key}", {"en": word})
        self._skills[word] = shelf.keywords[key] = replace(skill, keyword=key)
        self.uses[word] = list(dict.fromkeys(self._namespace.uses))

    def withdraw(self, word: str) -> None:
        del self._shelf.keywords[self._skills.pop(word).keyword]


def _size(skill: AnySkill) -> int:
    """Keywords built of keywords could otherwise grow without end from a tiny file."""
    if isinstance(skill, GrantSkill):
        return 1 + _size(skill.skill)
    deeds = skill.deeds if isinstance(skill, Triggered) else ()
    return 1 + sum(_size(deed.skill) for deed in deeds if isinstance(deed, Enchant))
