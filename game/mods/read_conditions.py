"""Conditions and support filters, from JSON."""

from collections.abc import Callable, Mapping
from typing import TypeVar, cast, get_args

from components import conditions as when
from components.terms import ItemType, Role
from game.mods.fields import Field, Record
from game.mods.namespace import extensions_at
from game.mods.read_extensions import read_parameters
from game.mods.suggestions import did_you_mean

T = TypeVar("T")
_OPERATORS: dict[str, when.Operator] = {operator: operator for operator in get_args(when.Operator)}
_KEYS = ("conditions", "condition_type")
_ANY_ITEM = tuple(kind for kind in ItemType if kind is not ItemType.ASSIST)


def _comparison(record: Record, *other_keys: str) -> when.Comparison:
    operator = record.get("operator")
    return when.Comparison(
        record.parameter("value", *other_keys).signed(), operator.one_of(_OPERATORS) if operator else ">="
    )


def read_gauge(record: Record) -> when.Gauge:
    measure = look_up(record.parameter("measure"), {each.value: each for each in when.Measure}, "measure")
    race = record.narrowing("race")
    if race and measure is not when.Measure.ALLIES:
        raise race.unusable("only 'allies' can be counted by race")
    return when.Gauge(measure, race.text().strip() if race else "")


def _item_equipped(record: Record) -> when.HoldsItem:
    types = record.get("item_type")
    return when.HoldsItem(types.members(ItemType) if types else _ANY_ITEM)


CONDITIONS: dict[str, Callable[[Record], when.Condition | None]] = {
    "none": lambda r: None,
    "on_element_land": lambda r: when.OnElement(r.parameter("element").elements()),
    "land_level_check": lambda r: when.LandLevel(_comparison(r, "level")),
    "element_land_count": lambda r: when.LandCount(r.parameter("element").elements(), _comparison(r)),
    "adjacent_ally_land": lambda r: when.AdjacentAllyLand(),
    "enemy_is_element": lambda r: when.EnemyElement(r.parameter("element").elements()),
    "user_element": lambda r: when.OwnElement(r.parameter("element").elements()),
    "attacker_st_check": lambda r: when.OwnAttack(_comparison(r)),
    "defender_st_check": lambda r: when.EnemyAttack(_comparison(r)),
    "enemy_st_check": lambda r: when.EnemyAttack(_comparison(r)),
    "enemy_max_hp_check": lambda r: when.EnemyHealth(_comparison(r)),
    "mhp_above": lambda r: when.EnemyHealth(when.Comparison(r.parameter("value").signed(), ">=")),
    "mhp_below": lambda r: when.EnemyHealth(when.Comparison(r.parameter("value").signed(), "<=")),
    "defender_role": lambda r: when.Defending(r.elements("element")),
    "has_item_type": lambda r: when.HoldsItem(r.parameter("item_type").members(ItemType)),
    "item_equipped": _item_equipped,
    "with_weapon": lambda r: when.HoldsItem((ItemType.WEAPON,)),
    "self_no_item": lambda r: when.NoItem(),
    "enemy_no_item": lambda r: when.EnemyNoItem(),
    "has_mark": lambda r: when.EnemyMarked(),
    "attacked_face_down": lambda r: when.AttackedFaceDown(),
    "darkness_check": lambda r: when.Measured(when.Gauge(when.Measure.DARKNESS), _comparison(r)),
    "measure_check": lambda r: when.Measured(read_gauge(r), _comparison(r)),
}

SUPPORT_FILTERS: dict[str, Callable[[Record], when.SupportFilter | None]] = {
    "none": lambda r: None,
    "element": lambda r: when.OfElement(r.parameter("element").elements()),
    "battle_role": lambda r: when.InRole(r.parameter("role").member(Role)),
    "race": lambda r: when.OfRace(r.parameter("race").text().strip()),
    "name_contains": lambda r: when.NameContains(r.parameter("name_pattern").text()),
    "owner_match": lambda r: when.SameOwner(),
    "adjacent_to_supporter": lambda r: when.BesideSupporter(),
}


def look_up(name: Field, table: Mapping[str, T], what: str) -> T:
    """A word that we do not know costs its skill, not its card."""
    if (word := name.word()) not in table:
        raise name.unusable(f"'{name.value}' is not a known {what}{did_you_mean(word, table)}")
    return table[word]


def _test(name: Field, record: Record, table: Mapping[str, Callable[[Record], T | None]]) -> T | None:
    if table is CONDITIONS and (added := extensions_at(name).conditions.get(name.word())):
        return cast(T, when.ModCondition(name.word(), read_parameters(record, added)))
    return look_up(name, table, "condition")(record)


def read_tests(holder: Record, table: Mapping[str, Callable[[Record], T | None]]) -> tuple[T, ...]:
    """Those listed under `conditions`, and one written among the holder's own parameters."""
    tests = []
    if inline := holder.get("condition_type"):
        tests.append(_test(inline, holder, table))
    for field in holder.items("conditions"):
        if isinstance(field.value, str):
            tests.append(_test(field, Record(field, {}), table))
        elif field.value != {}:
            record = field.record()
            tests.append(_test(record.parameter("condition_type"), record, table))
            record.get("description")
            record.warn_of_unread()
    for key in holder.fields:
        # Ignored like any other unknown key, it would leave the skill unconditional.
        if key not in (*_KEYS, "count") and key.startswith("c") and (hint := did_you_mean(key, _KEYS)):
            raise holder.fields[key].unusable(f"'{key}' is not known here{hint}")
    return tuple(test for test in tests if test is not None)
