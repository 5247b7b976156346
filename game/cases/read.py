"""Clash cases, from JSON."""

from pathlib import Path

from components.board import MAX_LAND_LEVEL, Land
from components.clash import Holdings
from components.definitions import CardDef, CardKind, Catalog
from components.terms import ClashRule, Element, Role, StalemateRule
from game.cases.case import Case, CaseSide, Supporter
from game.mods.document import Document
from game.mods.fields import Field, Record
from game.mods.namespace import Namespace, find_card
from game.mods.problems import ContentError, Problem
from game.mods.read_cards import read_card
from game.mods.sections import naming, peek

_ADJACENT = {role.value: (role,) for role in Role} | dict.fromkeys(("both", "all"), tuple(Role))


def read_cases(path: Path, catalog: Catalog) -> tuple[Case | list[Case], list[Problem]]:
    """One case or a list, as in the file, and the warnings. Raises `ContentError` with every case's error."""
    document = Document(path)
    document.namespace = Namespace.of_everything(catalog)
    cases, errors = [], list[Problem]()
    for number, field in enumerate(Field(document, document.value).items(), start=1):
        try:
            cases.append(_case(field.record(), f"case {number}", catalog))
        except ContentError as error:
            errors += error.problems
    if errors:
        raise ContentError(*errors)
    return cases if isinstance(document.value, list) else cases[0], document.warnings


def _case(record: Record, default_name: str, catalog: Catalog) -> Case:
    case = Case(
        name=name.text() if (name := record.get("name")) else default_name,
        land=_land(tile.record()) if (tile := record.get("tile")) else Land(),
        sides={role: _side(record.require(role).record(), role, catalog) for role in Role},
        supporters=tuple(_supporter(field.record(), catalog) for field in record.items("supporters")),
        rule=_rule(rules.record()) if (rules := record.get("rules")) else ClashRule.LAYERED,
        rolls=tuple(roll.integer(0, 99) for roll in record.items("rolls")),
        expected=_expected(expect.record()) if (expect := record.get("expect")) else {},
    )
    record.warn_of_unread()
    return case


def _land(record: Record) -> Land:
    element, level = record.get("element"), record.get("level")
    record.warn_of_unread()
    return Land(element.element() if element else Element.NEUTRAL, level.integer(1, MAX_LAND_LEVEL) if level else 1)


def _rule(record: Record) -> ClashRule:
    if stalemate := record.get("stalemate"):
        stalemate.member(StalemateRule)  # it moves cards on the board, and changes no figure of a clash
    clash = record.get("clash")
    record.warn_of_unread()
    return clash.member(ClashRule) if clash else ClashRule.LAYERED


def _card(field: Field, catalog: Catalog, *, item: bool = False) -> CardDef:
    if isinstance(field.value, dict):
        namespace = field.document.namespace
        with naming(field):
            if namespace and (identity := peek(field, "id")):
                namespace.promised.add(identity.identifier())  # it may revive as itself
            card = read_card(field, catalog.keywords, stand_in="card", item=item)
    else:
        card = find_card(catalog, field.identifier(), field.error)
    if card.kind is not (wanted := CardKind.ITEM if item else CardKind.SPIRIT):
        raise field.error(f"expected a card of the type '{wanted}', found '{card.kind}'")
    return card


def _side(record: Record, role: Role, catalog: Catalog) -> CaseSide:
    card, item, assist = _card(record.require("card"), catalog), record.get("item"), record.get("assist")
    item, assist = (field if field and field.value != {} else None for field in (item, assist))
    if item and assist:
        raise assist.error("a fighter plays one item or one assist, not both")
    face_down = record.get("face_down")
    if face_down and face_down.flag() and role is Role.ATTACKER:
        face_down.warn("a face-down spirit cannot attack, so this one is face up")
    adjacent = record.get("adjacent_lands")
    side = CaseSide(
        card=card,
        held=_card(item, catalog, item=True) if item else _card(assist, catalog) if assist else None,
        hp=hp.integer(1, card.hp) if (hp := record.get("hp")) else card.hp,
        spell_hp=spell.integer() if (spell := record.get("spell_hp")) else 0,
        holdings=Holdings(
            _lands(lands) if (lands := record.get("lands")) else {}, adjacent.integer() if adjacent else 0
        ),
        face_down=face_down is not None and face_down.flag() and role is Role.DEFENDER,
        statuses=tuple(_status(status) for status in record.items("statuses")),
    )
    record.warn_of_unread()
    return side


def _status(field: Field) -> str:
    return (field.record().require("id") if isinstance(field.value, dict) else field).identifier()


def _lands(field: Field) -> dict[Element, int]:
    counts = field.record().fields
    return {Field(count.document, key, count.path).member(Element): count.integer() for key, count in counts.items()}


def _supporter(record: Record, catalog: Catalog) -> Supporter:
    supporter = Supporter(
        owner=owner.member(Role) if (owner := record.get("owner")) else Role.ATTACKER,
        card=_card(record.require("card"), catalog),
        adjacent_to=tuple(role for field in record.items("adjacent_to") for role in field.one_of(_ADJACENT)),
        face_down=face_down.flag() if (face_down := record.get("face_down")) else False,
    )
    record.warn_of_unread()
    return supporter


def _expected(record: Record) -> dict[str, str | int | None]:
    """A key that no result has is an error: a misspelt expectation would pass for ever."""
    expected: dict[str, str | int | None] = {}
    winner = record.get("winner")
    if winner or "winner" in record.origin.value:
        expected["winner"] = winner.member(Role).value if winner else None
    records = [record]
    for role in Role:
        if side := record.get(role):
            records.append(figures := side.record())
            expected |= {f"{role}.{key}": field.signed() for key in ("atk", "hp") if (field := figures.get(key))}
    for unknown in (field for each in records for field in each.unread().values()):
        raise unknown.error("a result has only 'winner', and 'atk' and 'hp' under 'attacker' and 'defender'")
    return expected
