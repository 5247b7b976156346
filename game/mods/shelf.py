"""A catalog while mods are still being laid on it."""

from __future__ import annotations

from dataclasses import dataclass, field

from components.definitions import CardDef, Catalog, EncounterDef, Story, SummonerDef, TaleDef
from components.skills import AnySkill
from components.tuning import Tuning


@dataclass
class Shelf:
    cards: dict[str, CardDef] = field(default_factory=dict)
    keywords: dict[str, AnySkill] = field(default_factory=dict)
    encounters: dict[str, EncounterDef] = field(default_factory=dict)
    summoners: dict[str, SummonerDef] = field(default_factory=dict)
    tales: dict[str, TaleDef] = field(default_factory=dict)
    story: Story | None = None
    tuning: Tuning | None = None
    texts: dict[str, dict[str, str]] = field(default_factory=dict)
    mods: list[str] = field(default_factory=list)
    renames: dict[str, str] = field(default_factory=dict)
    reserved_keywords: frozenset[str] = frozenset()
    """The base game's, which no mod may define again."""

    @classmethod
    def holding(cls, catalog: Catalog) -> Shelf:
        """A copy, so that a modded game leaves no trace in the catalog beneath it."""
        return cls(
            dict(catalog.cards),
            dict(catalog.keywords),
            dict(catalog.encounters),
            dict(catalog.summoners),
            dict(catalog.tales),
            catalog.story,
            catalog.tuning,
            {language: dict(table) for language, table in catalog.texts.items()},
            list(catalog.mods),
            dict(catalog.renames),
            frozenset(catalog.keywords),
        )

    def name(self, key: str, names: dict[str, str]) -> None:
        """Puts a name in the translation table, where generated rules text can find it."""
        for language, words in {"en": next(iter(names.values())), **names}.items():
            if language in self.texts:
                self.texts[language][key] = words

    def catalog(self) -> Catalog:
        assert self.story and self.tuning
        tables = (self.cards, self.keywords, self.encounters, self.summoners, self.tales)
        return Catalog(*tables, self.story, self.tuning, self.texts, tuple(self.mods), self.renames)
