"""Actions and conditions of the kinds that code mods have added, from JSON."""

from decimal import Decimal

from components.extensions import Extension, Parameter, Parameters
from game.mods.fields import Field, Record


def read_parameters(record: Record, added: Extension) -> Parameters:
    """All of the record that nobody else has asked for. The code mod has the last word on it."""
    parameters = {key: _parameter(field) for key, field in record.unread().items() if key != "description"}
    record.get(*parameters)
    try:
        added.check(dict(parameters))
    except ValueError as error:
        raise record.origin.error(str(error)) from None
    return tuple(sorted(parameters.items()))


def _parameter(field: Field) -> Parameter:
    if isinstance(field.value, bool):
        return field.value
    return field.signed() if isinstance(field.value, int | Decimal) else field.text()
