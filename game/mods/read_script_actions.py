"""The `action NAME key=value` lines of a scenario."""

import re
import shlex
from collections.abc import Callable
from typing import NamedTuple

from components import scenario as steps
from components.party import MOST_ENEMIES
from components.run import BattlePlan, Change, Ending
from components.scenario import BATTLE, Step
from components.terms import CardCopy
from game.mods.fields import Field, Record
from game.mods.namespace import Namespace
from game.mods.read_extensions import read_parameters
from game.mods.script import Line
from game.mods.spellings import narrowed
from game.mods.suggestions import did_you_mean


class _Call(NamedTuple):
    record: Record
    namespace: Namespace
    scene: Callable[[Field], str]
    flag: Callable[[Field, str], str]

    def word(self, key: str) -> str:
        return field.identifier() if (field := self.record.get(key)) else ""

    def figure(self, key: str, most: int) -> int:
        return field.integer(-most, most) if (field := self.record.get(key)) else 0

    def core(self) -> str:
        """A core that is not installed is a warning: the fight is then played in another."""
        field, extensions = self.record.get("core"), self.namespace.loaded.extensions
        if field and not extensions.core_named(name := field.word()):
            hint = did_you_mean(name, extensions.cores)
            field.warn(f"'{name}' is not one of the battle cores: {', '.join(extensions.cores)}{hint}")
        return field.word() if field else ""


def word_at(at: Field, written: str) -> Field:
    if len(written.split()) != 1:
        raise at.error(f"expected one word, found '{written}'" if written.strip() else "a word is missing here")
    return Field(at.document, narrowed(written), at.path)


def _battle(call: _Call, *, at_once: bool) -> Step:
    record, namespace = call.record, call.namespace
    named, listed, scene, flag = (record.get(key) for key in ("encounter", "enemies", "scene", "win_flag"))
    if bool(named) == bool(listed):
        raise record.origin.error("a battle needs either 'enemies' or an 'encounter'")
    enemies = [word_at(listed, name) for name in str(listed.value).split(",")] if listed else []
    if len(enemies) > MOST_ENEMIES:
        raise record.origin.error(f"at most {MOST_ENEMIES} enemies fight at once")
    plan = BattlePlan(
        encounter=namespace.resolve(named, named.identifier(), namespace.loaded.encounters, "encounter")
        if named
        else "",
        enemies=tuple(
            namespace.resolve(each, each.identifier(), namespace.loaded.enemies, "enemy") for each in enemies
        ),
        core=call.core(),
        scene=call.scene(scene) if scene else "",
        win_flag=call.flag(flag, flag.identifier()) if flag else "",
        quest=call.word("quest_id"),
        tag=call.word("new_tag"),
    )
    if plan.scene == BATTLE:
        raise record.origin.error("'scene' is where a victory returns: a label, a scenario or Map")
    return steps.PlanBattle(plan, at_once)


def _set_core(call: _Call) -> Step:
    call.record.require("core")
    return steps.SetCore(call.core())


def _change(call: _Call) -> Step:
    record, namespace = call.record, call.namespace
    card, item, count, lost = (record.get(key) for key in ("card", "item", "count", "lose_cards"))
    change = Change(
        call.figure("darkness", 100),
        call.figure("candles", 10),
        call.figure("coins", 10_000),
        (CardCopy(namespace.card(card, card.identifier()).id),) if card else (),
        confiscate=lost.integer(1, 10) if lost else 0,
        stow=((namespace.item(item), count.integer(-99, 99) if count else 1),) if item else (),
    )
    if change == Change() and not record.unread():
        raise record.origin.error("it changes nothing; give it darkness, candles, coins, card, item or lose_cards")
    return steps.Alter(change)


def _journal(call: _Call, *, done: bool) -> Step:
    return steps.WriteJournal(call.record.require("quest_id").identifier(), call.word("new_tag"), done)


ACTIONS: dict[str, Callable[[_Call], Step]] = {
    "battle.init": lambda call: _battle(call, at_once=False),
    "rpg.battle": lambda call: _battle(call, at_once=True),
    "battle.set_core": _set_core,
    "run.change": _change,
    "run.rest": lambda call: steps.Alter(Change(mend=True)),
    "run.end": lambda call: steps.End(call.record.require("ending").member(Ending)),
    "journal.add": lambda call: _journal(call, done=False),
    "journal.complete": lambda call: _journal(call, done=True),
}


def read_script_action(
    line: Line, namespace: Namespace, scene: Callable[[Field], str], flag: Callable[[Field, str], str]
) -> Step:
    name, record = _parse(line)
    if added := namespace.loaded.extensions.scenario_actions.get(name):
        return steps.ModAction(name, read_parameters(record, added))
    if name not in ACTIONS:
        hint = did_you_mean(name, [*ACTIONS, *namespace.loaded.extensions.scenario_actions])
        raise line.at.error(f"'{name}' is not an action{hint or '; if a code mod adds it, turn that on'}")
    step = ACTIONS[name](_Call(record, namespace, scene, flag))
    for key, field in record.unread().items():
        raise field.error(f"'{name}' takes no '{key}'{record.nearest_to(key)}")
    return step


def _parse(line: Line) -> tuple[str, Record]:
    tight = re.sub(r"\s*([=,])\s*(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", r"\1", narrowed(line.at.text()))
    try:
        name, *pairs = shlex.split(tight) or [""]
    except ValueError:
        raise line.at.error("a quotation mark is not closed") from None
    fields: dict[str, Field] = {}
    for key, equals, value in (pair.partition("=") for pair in pairs):
        if not (key and equals and value):
            raise line.at.error(f"write it as key=value, not '{key}{equals}{value}'")
        if key.casefold() in fields:
            raise line.at.error(f"'{key}' is given twice")
        number = int(value) if re.fullmatch(r"[-+]?\d{1,9}", value, re.ASCII) else None
        fields[key.casefold()] = Field(line.at.document, value if number is None else number, line.at.path)
    return name.casefold(), Record(line.at, fields)
