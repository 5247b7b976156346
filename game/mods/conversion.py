"""Encounters, tales, summoners and tuning: data that msgspec checks, once it is spelt as msgspec expects."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, TypeVar

import msgspec

from game.mods.document import JsonObject
from game.mods.fields import Field, did_you_mean
from game.mods.limits import LARGEST_FIGURE, LONGEST_TEXT
from game.mods.problems import plain
from game.mods.spellings import canonical

T = TypeVar("T")
_INFO = msgspec.inspect


def convert(field: Field, kind: type[T], *, over: T | None = None, without: Iterable[str] = ()) -> T:
    """With `over`, the field is a patch: objects merge key by key, and anything else replaces."""
    skipped = {"$schema", *without}
    given = field
    if isinstance(field.value, JsonObject):
        field.refuse_repeated_keys()
        given = Field(
            field.document, JsonObject([(k, v) for k, v in field.value.items() if k not in skipped]), field.path
        )
    value = _spelt(given, _INFO.type_info(kind))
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


def _spelt(field: Field, wanted: _INFO.Type) -> Any:
    """The value as the type wants it written. Anything else is passed on for msgspec to refuse."""
    value = field.value
    match wanted:
        case _INFO.UnionType(types) if value is not None:
            return _spelt(field, next(kind for kind in types if not isinstance(kind, _INFO.NoneType)))
        case _INFO.IntType():
            return field.integer(-LARGEST_FIGURE)
        case _INFO.StrType() if isinstance(value, int | Decimal) and not isinstance(value, bool):
            return field.identifier()
        case _INFO.StrType() if isinstance(value, str):
            return plain(field.text(LONGEST_TEXT))
        case _INFO.EnumType(cls):
            return field.one_of({member.value: member.value for member in cls})
        case _INFO.LiteralType(values):
            return field.one_of({str(option): option for option in values})
        case _INFO.VarTupleType(item_type):
            return [_spelt(item, item_type) for item in field.items()]
        case _INFO.TupleType(item_types) if isinstance(value, list) and len(value) == len(item_types):
            return [_spelt(item, kind) for item, kind in zip(field.items(), item_types, strict=True)]
        case _INFO.DictType(value_type=_INFO.StrType(), min_length=1) if isinstance(value, str):
            return field.translated()
        case _INFO.DictType(key_type, value_type) if isinstance(value, dict):
            field.refuse_repeated_keys()
            keys = {key: _spelt(Field(field.document, key, (*field.path, key)), key_type) for key in value}
            return {spelt: _spelt(field.member_field(key), value_type) for key, spelt in keys.items()}
        case _INFO.StructType(fields=fields) if isinstance(value, dict):
            field.refuse_repeated_keys()
            by_name = {known.name: known.type for known in fields}
            return {
                (name := _key(field, key, by_name)): _spelt(field.member_field(key), by_name[name]) for key in value
            }
    return value


def _key(field: Field, key: str, known: dict[str, Any]) -> str:
    for spelling in (unicodedata.normalize("NFKC", key).strip().casefold(), canonical(key)):
        if spelling in known:
            return spelling
    raise field.at(key).error(f"'{key}' is not known here{did_you_mean(key, known)}")
