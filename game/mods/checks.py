"""Checks across files: that every reference leads somewhere, and that a run can be laid out and finished."""

from collections.abc import Iterator, Mapping

from components.definitions import COINS, CardDef, Cue, EncounterDef, EncounterKind, SummonerDef, TaleDef
from components.run import FLOOR_RANGE, NodeKind
from components.tuning import Tuning
from game.mods.fields import Field, did_you_mean
from game.mods.problems import ContentError
from systems.run.road import node_count_limits

Cards = Mapping[str, CardDef]
NEEDED_ENCOUNTERS = (EncounterKind.OPPONENT, EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL)
LEAST_LINES = 5


def _card(place: Field, card: str, cards: Cards, *, spirit: bool = False) -> Iterator[ContentError]:
    if card not in cards:
        yield place.error(f"no card has the id '{card}'{did_you_mean(card, cards)}")
    elif spirit and not cards[card].is_spirit:
        yield place.error(f"'{card}' is not a spirit")


def check_deck(field: Field, owner: SummonerDef | EncounterDef, cards: Cards) -> Iterator[ContentError]:
    for index, card in enumerate(owner.deck):
        yield from _card(field.at("deck", index), card, cards)


def check_encounter(
    field: Field, encounter: EncounterDef, cards: Cards, cores: tuple[str, ...]
) -> Iterator[ContentError]:
    yield from check_deck(field, encounter, cards)
    if encounter.core not in cores:
        yield field.at("core").error(f"'{encounter.core}' is not one of the battle cores: {', '.join(cores)}")
    for index, placed in enumerate(encounter.opening):
        yield from _card(field.at("opening", index), placed.card, cards, spirit=True)
        if any((placed.lane, placed.rank) == (earlier.lane, earlier.rank) for earlier in encounter.opening[:index]):
            yield field.at("opening", index).error("another spirit already stands on this tile")
    for index, entry in enumerate(encounter.loot):
        if entry.item_id != COINS:
            yield from _card(field.at("loot", index), entry.item_id, cards)
        if entry.min_count > entry.max_count:
            yield field.at("loot", index).error("min_count is above max_count")
    if encounter.spirit:
        yield from _card(field.at("spirit"), encounter.spirit, cards, spirit=True)
    elif encounter.kind is EncounterKind.PREY:
        yield field.error("prey needs the 'spirit' that it leaves")
    if set(encounter.speech) != set(Cue) or sum(map(len, encounter.speech.values())) < LEAST_LINES:
        yield field.at("speech").error(f"needs at least {LEAST_LINES} lines, with one for each of {', '.join(Cue)}")


def check_tale(field: Field, tale: TaleDef, cards: Cards) -> Iterator[ContentError]:
    for index, answer in enumerate(tale.answers):
        if answer.card:
            yield from _card(field.at("answers", index, "card"), answer.card, cards)
    if not any(answer.darkness <= 0 and answer.coins >= 0 and answer.candles >= 0 for answer in tale.answers):
        yield field.at("answers").error("needs an answer that costs no darkness, coins or candles")


def check_tuning(field: Field, tuning: Tuning) -> Iterator[ContentError]:
    nodes, place = tuning.run.nodes, field.at("run", "nodes")
    kinds = [kind.value for kind in NodeKind if kind is not NodeKind.GENERAL]
    if sorted(nodes) != sorted(kinds):
        yield place.error(f"needs a range for each of {', '.join(kinds)}, and no other")
    for kind, allowed in nodes.items():
        if allowed.least > allowed.most:
            yield place.at(kind).error("least is above most")
    room, need = node_count_limits(FLOOR_RANGE[0])[1], node_count_limits(FLOOR_RANGE[-1])[0]
    if (
        sum(allowed.least for allowed in nodes.values()) > room
        or sum(allowed.most for allowed in nodes.values()) < need
    ):
        yield place.error(f"the leasts may add up to {room} at most, and the mosts to no less than {need}")
