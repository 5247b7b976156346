"""All the text of the game, of which the gallery shows only samples."""

from collections.abc import Iterator
from functools import partial
from unittest import mock

import msgspec
from msgspec.structs import replace

from components.definitions import Catalog, Cue, EncounterDef
from components.run import Bookmark, Telling
from components.scenario import Answer, Say
from components.terms import CardCopy
from game.mods.loader import load_catalog
from game.posing.road import Wayfarer
from game.saves.settings import TEXT_SIZES
from game.ui import theme
from game.ui.entrances.billing import Billing
from game.ui.entrances.drawing import draw_titles
from game.ui.gfx.typesetting import measure, missing_letters, wrap
from game.ui.motion.speech import Speech
from game.ui.parts.details import Details, draw_details, encounter_terms
from game.ui.screens.card_grid import CardGrid
from game.ui.screens.telling import TellingScreen
from systems.run.stops.stop import enter
from systems.scenario.library import tales_in
from systems.scenario.player import Player
from tools.proof.faults import bad_breaks
from tools.proof.reader import Reader

_COLUMNS = (130, 264, 690)
"""A caption under a card, the paper panel and a page of a story."""


def every_card(reader: Reader) -> None:
    """With its lore, its rules and its tooltips."""
    app = reader.app
    reader.wait(1)
    for card in reader.catalog.cards.values():
        if not card.is_body:
            app.screens = [CardGrid(app, "", "", [CardCopy(card.id)])]
            reader.linger()
            reader.read(f"card {card.id}")


def every_opponent(reader: Reader) -> None:
    """Its terms, on the paper and in an entrance, and all that it says."""
    tr = reader.app.tr
    for encounter in load_catalog()[0].encounters.values():  # the studio's have only their first lines
        name, place, terms = (
            tr.pick(encounter.name),
            tr.pick(encounter.place),
            encounter_terms(tr, encounter, encounter.rules),
        )
        reader.read(encounter.id, partial(draw_details, details=Details(name, place, terms)))
        billing = Billing((), name, place, terms, encounter)
        reader.read(f"entrance of {encounter.id}", partial(draw_titles, billing=billing, glyph="", age=2))
        for speech in _speeches(encounter):
            reader.read(f"speech of {encounter.id}", partial(speech.draw, tr=tr))


def _speeches(encounter: EncounterDef) -> Iterator[Speech]:
    for line in (line for lines in encounter.speech.values() for line in lines):
        speech = Speech(replace(encounter, speech={Cue.START: (line,)}))
        speech.say(Cue.START)
        speech.update(1)
        yield speech


def every_page(reader: Reader) -> None:
    """Of every scenario and tale, the collections' too, with all its answers on offer."""
    app = reader.app
    reader.wait(1)
    for catalog in (reader.catalog, *app.installed.collections.values()):
        scenarios = {scenario.id: scenario for scenario in (*tales_in(catalog), *catalog.scenarios.values())}
        if catalog.collection:
            scenarios = {name: each for name, each in scenarios.items() if name not in app.installed.catalog.scenarios}
        session = Wayfarer(app.installed.catalog).at_the_crossroads()
        session.catalog = app.catalog = catalog
        for scenario in scenarios.values():
            for place, step in enumerate(scenario.steps):
                follows = place and isinstance(scenario.steps[place - 1], Say | Answer)
                if isinstance(step, Say) or (isinstance(step, Answer) and not follows):
                    enter(session._world, Telling(Bookmark(scenario.id, "", place), scenario.title))
                    with mock.patch.object(Player, "_holds", return_value=True):
                        app.screens = [TellingScreen(app, session)]
                    app.top.update(1)
                    reader.read(f"{scenario.id}, step {place}")


def every_string(catalog: Catalog, language: str) -> Iterator[str]:
    """Each by itself, wherever it may be shown: its glyphs, and how it wraps in columns narrow and wide."""
    strings = sorted({*catalog.texts[language].values(), *_texts_in(msgspec.to_builtins(_words_of(catalog)), language)})
    for string in strings:
        for face in (theme.Face.TEXT, theme.Face.ITALIC):
            if missing := missing_letters(string, face):
                yield f"'{string}' has no glyph for {missing!a}"
    try:
        for size in TEXT_SIZES:
            theme.set_text_size(size)
            for string, width in ((string, width) for string in strings for width in _COLUMNS):
                yield from bad_breaks(lines := wrap(string, theme.BODY, width))
                yield from (
                    f"'{line}' is wider than {width}" for line in lines if measure(line, theme.BODY) > width + 1
                )
    finally:
        theme.set_text_size(100)


def _words_of(catalog: Catalog) -> list[object]:
    return [getattr(catalog, field) for field in catalog.__struct_fields__ if field not in ("texts", "extensions")]


def _texts_in(data: object, language: str) -> Iterator[str]:
    if isinstance(data, dict) and isinstance(data.get(language), str):
        yield data[language]
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts_in(part, language)


SWEEP = (every_card, every_opponent, every_page)
