"""Fills the slots of template.md with tables."""

import json
from collections.abc import Iterable
from pathlib import Path
from string import Template

from components.definitions import Catalog
from components.terms import AttackType, Element, ItemType
from game.mods.loader import BASE_GAME
from game.mods.read_cards import RARITIES
from game.mods.read_skills import REFLECT_FORMS, skill_name
from game.mods.read_triggers import TRIGGERS
from game.mods.spellings import spellings_of
from game.text.rules_text import describe_skills
from game.text.tooltips import tooltips_for
from game.text.translator import Translator
from systems.skills.triggers import TRIGGER_BUDGET
from tools.skill_reference.examples import Entry, Example, load_card, load_entries, vocabulary
from tools.skill_reference.parameters import parameters_of

PAGE = Path(__file__).resolve().parents[2] / "docs" / "skills.md"
TEMPLATE = Path(__file__).with_name("template.md")
LANGUAGES = ("en", "ja")
_KEYS = ("ap", "ap_per_adjacent_land", "element", "conditions", "ability_parsed")


def render(catalog: Catalog) -> str:
    entries = load_entries()
    tables = {
        table: _table(
            ("Word", "Parameters and notes", "Example and its text"),
            (_row(table, entries[table][word], catalog) for word in words),
        )
        for table, words in vocabulary(catalog).items()
    }
    return Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        tables, spellings=_spellings(), budget=TRIGGER_BUDGET
    )


def _table(heads: tuple[str, ...], rows: Iterable[Iterable[str]]) -> str:
    lines = (heads, ["---"] * len(heads), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def _lines(parts: Iterable[str]) -> str:
    return "<br>".join(part for part in parts if part)


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}`"


def _row(table: str, entry: Entry, catalog: Catalog) -> tuple[str, str, str]:
    parameters = ", ".join(
        " or ".join(f"**`{key}`**" if required else _code(key) for key in keys)
        for keys, required in parameters_of(entry, catalog).items()
    )
    return (
        _lines((f"**`{entry.word}`**", *map(_code, _other_spellings(table, entry.word)))),
        _lines((parameters, entry.note, _definition(entry.word) if table == "keywords" else "", _tip(entry, catalog))),
        _lines(line for example in entry.examples for line in _shown(example, catalog)),
    )


def _other_spellings(table: str, word: str) -> list[str]:
    if table == "triggers":
        return [spelling for spelling, trigger in TRIGGERS.items() if trigger == word and spelling != word]
    return spellings_of(word)[1:] + [form for form in REFLECT_FORMS if skill_name(form) == word]


def _definition(keyword: str) -> str:
    return "Made of " + _code(json.loads((BASE_GAME / "keywords.json").read_text(encoding="utf-8"))[keyword])


def _shown(example: Example, catalog: Catalog) -> list[str]:
    skills = load_card(example, catalog).skills
    texts = [text for language in LANGUAGES for text in describe_skills(Translator(catalog.texts, language), skills)]
    return [_code(example.shown) + ("" if example.card_type == "creature" else f" ({example.card_type})"), *texts]


def _tip(entry: Entry, catalog: Catalog) -> str:
    """Only the word's own tooltip, not those of the other parts of its example."""
    tr, example = Translator(catalog.texts, "en"), entry.examples[0]
    skill = load_card(example, catalog).skills[0]
    if example.table in ("skills", "keywords") and entry.word not in ("triggered", "grant_skill"):
        meaning = " ".join(tip.meaning for tip in tooltips_for(tr, [skill]))
    elif example.table == "actions":
        place = [action["action"] for action in example.shown["actions"]].index(entry.word)
        deed = skill.deeds[place]  # type: ignore[union-attr]
        key = f"tip.{type(getattr(deed, 'skill', deed)).__name__}"
        meaning = tr(key) if key in tr and entry.word != "enchant" else ""
    else:
        meaning = tr(key) if (key := f"tip.{entry.word}") in tr else ""
    return meaning and f"*{meaning}*"


def _spellings() -> str:
    def spelt(words: Iterable[str]) -> str:
        return "; ".join(" = ".join(map(_code, spellings_of(word))) for word in words)

    rarities: dict[str, list[str]] = {}
    for spelling, rarity in RARITIES.items():
        rarities.setdefault(rarity, []).append(_code(spelling))
    rows = (
        ("Elements", spelt([*Element, "all"])),
        ("Item types", spelt(ItemType)),
        ("Attack types", spelt(AttackType)),
        ("Rarities", "; ".join(" = ".join(spellings) for spellings in rarities.values())),
        ("Keys", spelt(_KEYS)),
    )
    return _table(("Kind", "Words"), rows)
