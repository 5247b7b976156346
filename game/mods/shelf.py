"""A catalog while mods are still being laid on it."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict

from components.definitions import (
    ActionDef,
    CardDef,
    Catalog,
    CollectionDef,
    CurseDef,
    EncounterDef,
    EnemyDef,
    GoodsDef,
    StatusDef,
    Story,
    SummonerDef,
    TaleDef,
)
from components.extensions import Extensions
from components.scenario import ScenarioDef
from components.skills import AnySkill
from components.tuning import Tuning


@dataclass
class Shelf:
    cards: dict[str, CardDef] = field(default_factory=dict)
    keywords: dict[str, AnySkill] = field(default_factory=dict)
    encounters: dict[str, EncounterDef] = field(default_factory=dict)
    summoners: dict[str, SummonerDef] = field(default_factory=dict)
    tales: dict[str, TaleDef] = field(default_factory=dict)
    story: Story = field(default_factory=Story)
    tuning: Tuning | None = None
    texts: dict[str, dict[str, str]] = field(default_factory=dict)
    mods: list[str] = field(default_factory=list)
    renames: dict[str, str] = field(default_factory=dict)
    actions: dict[str, ActionDef] = field(default_factory=dict)
    statuses: dict[str, StatusDef] = field(default_factory=dict)
    goods: dict[str, GoodsDef] = field(default_factory=dict)
    enemies: dict[str, EnemyDef] = field(default_factory=dict)
    scenarios: dict[str, ScenarioDef] = field(default_factory=dict)
    collection: CollectionDef | None = None
    extensions: Extensions = field(default_factory=Extensions)
    curses: dict[str, CurseDef] = field(default_factory=dict)
    uncursed: Catalog | None = None
    reserved_keywords: frozenset[str] = frozenset()
    """The base game's, which no mod may define again."""
    base_text: dict[str, str] = field(default_factory=dict)
    """The base game's English, whose slots a mod's lines are held to."""

    @classmethod
    def holding(cls, catalog: Catalog) -> Shelf:
        """A copy, so that a modded game leaves no trace in the catalog beneath it."""
        parts: dict[str, Any] = {name: copy(part) for name, part in asdict(catalog).items()}
        parts["texts"] = {language: dict(table) for language, table in catalog.texts.items()}
        parts["mods"] = list(catalog.mods)
        return cls(**parts, reserved_keywords=frozenset(catalog.keywords), base_text=catalog.texts["en"])

    def name(self, key: str, names: dict[str, str]) -> None:
        """Puts a name in the translation table, where generated rules text can find it."""
        for language, words in {"en": next(iter(names.values())), **names}.items():
            if language in self.texts:
                self.texts[language][key] = words

    def catalog(self) -> Catalog:
        assert self.tuning
        parts: dict[str, Any] = {name: getattr(self, name) for name in Catalog.__struct_fields__}
        parts["mods"] = tuple(self.mods)
        return Catalog(**parts)
