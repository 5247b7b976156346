"""Encounters, tales, summoners and tuning: data that msgspec checks, once it is spelt as msgspec expects."""

import functools
import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any, TypeVar

import msgspec

from components.definitions import (
    ActionDef,
    CurseDef,
    EncounterDef,
    FoeCurse,
    GoodsDef,
    StatusDef,
    SummonerDef,
    TaleDef,
)
from game.mods.document import JsonObject
from game.mods.fields import Field
from game.mods.limits import LARGEST_FIGURE
from game.mods.problems import Errors
from game.mods.spellings import canonical, narrowed
from game.mods.suggestions import did_you_mean

T = TypeVar("T")
_INFO = msgspec.inspect
_WITH_SKILLS = (ActionDef, CurseDef, EncounterDef, FoeCurse, GoodsDef, StatusDef, SummonerDef, TaleDef)


@functools.cache
def _described_together() -> dict[type, _INFO.Type]:
    """Each of them holds the whole skill language, which is slow to describe."""
    return dict(zip(_WITH_SKILLS, _INFO.multi_type_info(_WITH_SKILLS), strict=True))


_described_alone: Callable[[type], _INFO.Type] = functools.cache(_INFO.type_info)


def convert(field: Field, kind: type[T], *, over: T | None = None, without: Iterable[str] = ()) -> T:
    """With `over`, the field is a patch: objects merge key by key, and anything else replaces."""
    skipped = {"$schema", *without}
    given = field
    if isinstance(field.value, JsonObject):
        field.refuse_repeated_keys()
        given = Field(
            field.document,
            JsonObject([(k, v) for k, v in field.value.items() if canonical(k) not in skipped]),
            field.path,
        )
    errors = Errors()
    value = _spelt(given, _described_together().get(kind) or _described_alone(kind), errors)
    errors.raise_any()
    try:
        return msgspec.convert(value if over is None else _merged(msgspec.to_builtins(over), value), kind)
    except msgspec.ValidationError as error:
        message, _, place = str(error).partition(" - at `$")
        steps = re.findall(r"\.(\w+)|\[(\d+)\]", place.partition("[...]")[0])
        raise field.at(*(key or int(index) for key, index in steps)).error(message) from None


def _merged(below: Any, above: Any) -> Any:
    if isinstance(below, dict) and isinstance(above, dict):
        return below | {key: _merged(below.get(key), value) for key, value in above.items()}
    return above


def _spelt(field: Field, wanted: _INFO.Type, errors: Errors) -> Any:
    """Notes a fault and goes on, where msgspec would stop at the first."""
    with errors.noting():
        return _respelt(field, wanted, errors)
    return None


def _respelt(field: Field, wanted: _INFO.Type, errors: Errors) -> Any:
    """The value as the type wants it written. Anything else is passed on for msgspec to refuse."""
    value = field.value
    match wanted:
        case _INFO.UnionType(types) if value is not None:
            return _respelt(field, next(kind for kind in types if not isinstance(kind, _INFO.NoneType)), errors)
        case _INFO.IntType(ge=least, le=most):
            return field.integer(-LARGEST_FIGURE if least is None else least, LARGEST_FIGURE if most is None else most)
        case _INFO.BoolType():
            return field.flag()
        case _INFO.StrType():
            # All but the words of a language are ids and the names of things.
            is_number = isinstance(value, int | Decimal) and not isinstance(value, bool)
            return field.identifier() if is_number else narrowed(field.text())
        case _INFO.EnumType(cls):
            return field.one_of({member.value: member.value for member in cls})
        case _INFO.LiteralType(values):
            return field.one_of({str(option): option for option in values})
        case _INFO.VarTupleType(item_type):
            return [_spelt(item, item_type, errors) for item in field.items()]
        case _INFO.TupleType(item_types) if isinstance(value, list) and len(value) == len(item_types):
            return [_spelt(item, kind, errors) for item, kind in zip(field.items(), item_types, strict=True)]
        case _INFO.DictType(value_type=_INFO.StrType(), min_length=1):
            return field.translated()
        case _INFO.DictType(key_type, value_type) if isinstance(value, dict):
            field.refuse_repeated_keys(canonical)
            keys = {key: Field(field.document, canonical(key), (*field.path, key)) for key in value}
            return {
                _spelt(name, key_type, errors): _spelt(field.member_field(key), value_type, errors)
                for key, name in keys.items()
            }
        case _INFO.StructType(fields=fields) if isinstance(value, dict):
            return _struct(field, {known.name: known.type for known in fields}, errors)
    return value


def _struct(field: Field, known: dict[str, _INFO.Type], errors: Errors) -> dict[str, Any]:
    field.refuse_repeated_keys(_loosely)
    names, spelt = {_loosely(name): name for name in known}, {}
    for key in field.value:
        if name := names.get(_loosely(key)):
            spelt[name] = _spelt(field.member_field(key), known[name], errors)
        else:
            errors.note([field.at(key).error(f"'{key}' is not known here{did_you_mean(key, known)}")])
    return spelt


def _loosely(key: str) -> str:
    """So that `MinCount` is `min_count`."""
    return canonical(key).replace("_", "")
