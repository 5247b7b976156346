"""Scenarios, from their scripts. Every wrong line is reported, and any keeps the scenario out."""

import re
from collections.abc import Callable
from typing import get_args

from components import scenario as steps
from components.conditions import Comparison, Operator
from components.scenario import BATTLE, FIGURES, MAP, Clause, Clauses, ScenarioDef, Step
from components.terms import Text
from game.mods.fields import Field
from game.mods.limits import LONGEST_NAME, MOST_ANSWERS
from game.mods.media import read_backdrop, read_figure, read_music
from game.mods.namespace import Namespace
from game.mods.problems import Errors
from game.mods.read_script_actions import read_script_action, word_at
from game.mods.script import Line, Script
from game.mods.spellings import narrowed
from game.mods.suggestions import Suggester, did_you_mean

_OPERATORS: dict[str, Operator] = {operator: operator for operator in get_args(Operator)}
_CLAUSE = re.compile(r"(not\s+)?(has\s+)?([^\s<>=!]+)\s*(?:([<>=!]+)\s*(\S+))?", re.IGNORECASE)
_WORDED = ("title", "text", "say", "choice", "entry")


class ScenarioReader:
    def __init__(self, script: Script, namespace: Namespace) -> None:
        self.script, self.namespace = script, namespace
        self.steps: list[Step] = []
        self.lines: list[Field] = []
        """Where each step was written."""
        self.entries: dict[str, Text] = {}
        """The words of the journal."""
        self.labels: dict[str, int] = {}
        self.patches: str | None = None
        self._tale: Clauses | None = None
        self._written_labels = {narrowed(line.rest) for line in script.lines if line.command == "label"}
        self._suggester = Suggester()
        self._commands: dict[str, Callable[[Line], Step | None]] = {
            "title": lambda line: steps.Dress("title", self._words(line, line.rest)),
            "background": lambda line: steps.Dress("backdrop", read_backdrop(word_at(line.at, line.rest))),
            "music": lambda line: steps.Dress("music", self._or_none(line, read_music, "none")),
            "figure": lambda line: steps.Dress("figure", self._or_none(line, read_figure, "")),
            "text": lambda line: steps.Say(self._words(line, line.rest)),
            "say": self._say,
            "choice": self._choice,
            "label": self._label,
            "goto": lambda line: steps.Jump(self._target(line.at, line.rest)),
            "if": self._if,
            "chance": self._chance,
            "set": lambda line: self._flag(line, adds=False),
            "add": lambda line: self._flag(line, adds=True),
            "clear": lambda line: steps.SetFlag(self._flag_name(line.at, line.rest), 0),
            "entry": self._entry,
            "action": lambda line: read_script_action(line, namespace, self.scene, self._flag_name),
            "switch_scene": lambda line: steps.SwitchScene(self.scene(word_at(line.at, line.rest))),
            "end": self._end,
            "tale": self._mark_as_tale,
            "patch": self._patch,
        }

    @property
    def commands(self) -> list[str]:
        return list(self._commands)

    def read(self) -> ScenarioDef:
        """Raises `ContentError` with every wrong line."""
        errors = Errors()
        for line in self.script.lines:
            with errors.noting():
                if step := self._read_line(line):
                    self.steps.append(step)
                    self.lines.append(line.at)
        if not self.script.lines:
            raise Field(self.script, None).error("holds no command")
        errors.raise_any()
        identity = self.patches or self.namespace.own(self.script.stem)
        return ScenarioDef(identity, tuple(self.steps), self.labels, self._tale)

    def scene(self, field: Field) -> str:
        """`Battle`, `Map`, a label here, or another scenario."""
        name = field.identifier()
        if name in self._written_labels:
            return name
        if special := next((scene for scene in (BATTLE, MAP) if scene.casefold() == name.casefold()), None):
            return special
        loaded = self.namespace.loaded
        known = {*loaded.scenarios, *loaded.tales, *self.namespace.awaited["scenarios"]}
        if ":" not in name and not known & {name, self.namespace.own(name)}:
            hint = self._suggester.did_you_mean("scene", name, lambda: {BATTLE, MAP, *self._written_labels, *known})
            raise field.error(f"'{name}' is neither a label here nor a scenario{hint}")
        return self.namespace.resolve(field, name, known, "scenario")

    def _read_line(self, line: Line) -> Step | None:
        if line.command not in self._commands:
            raise line.at.error(f"'{line.command}' is not a command{did_you_mean(line.command, self._commands)}")
        if line.translations and line.command not in _WORDED:
            raise next(iter(line.translations.values())).error(f"the '{line.command}' above has no words to translate")
        line.at.text()  # refuses one that is too long, before any pattern is tried on it
        return self._commands[line.command](line)

    def _words(self, line: Line, first: str) -> Text:
        if not first.strip():
            raise line.at.error(f"'{line.command}' needs some words")
        every = {"en": Field(self.script, first, line.at.path), **line.translations}
        return {language: field.text().strip() for language, field in every.items()}

    def _or_none(self, line: Line, read: Callable[[Field], str], none: str) -> str:
        return none if (word := word_at(line.at, line.rest)).word() == "none" else read(word)

    def _say(self, line: Line) -> Step:
        parts = {code: re.split("[:：]", words, maxsplit=1) for code, words in self._words(line, line.rest).items()}
        for code in (code for code, pair in parts.items() if len(pair) < 2 or not all(map(str.strip, pair))):
            raise line.translations.get(code, line.at).error("write it as: NAME: what they say")
        speaker, words = ({code: pair[half].strip() for code, pair in parts.items()} for half in (0, 1))
        return steps.Say(words, speaker)

    def _choice(self, line: Line) -> Step:
        if not (found := re.fullmatch(r"(.*)(?:->|→)\s*(\S+)(?:\s+if\s+(.*))?", line.rest)):
            raise line.at.error("write it as: choice WORDS -> LABEL, and then 'if CONDITION' if it has one")
        recent = self.steps[max(self.labels.values(), default=0) :][-MOST_ANSWERS:]
        if len(recent) == MOST_ANSWERS and all(isinstance(step, steps.Answer) for step in recent):
            raise line.at.error(f"a question has at most {MOST_ANSWERS} choices")
        when = self._condition(line.at, found[3]) if found[3] else ()
        return steps.Answer(self._words(line, found[1]), self._target(line.at, found[2]), when)

    def _label(self, line: Line) -> None:
        if (name := word_at(line.at, line.rest).identifier()) in self.labels:
            raise line.at.error(f"the label '{name}' is used twice")
        self.labels[name] = len(self.steps)

    def _target(self, at: Field, written: str) -> str:
        if (name := word_at(at, written).identifier()) not in self._written_labels:
            hint = self._suggester.did_you_mean("label", name, lambda: self._written_labels)
            raise at.error(f"there is no label '{name}'{hint}")
        return name

    def _if(self, line: Line) -> Step:
        if not (found := re.fullmatch(r"(.+)\sgoto\s+(\S+)", narrowed(line.rest))):
            raise line.at.error("write it as: if CONDITION goto LABEL")
        return steps.Jump(self._target(line.at, found[2]), self._condition(line.at, found[1]))

    def _chance(self, line: Line) -> Step:
        if not (found := re.fullmatch(r"(\S+?)%?\s+goto\s+(\S+)", narrowed(line.rest))):
            raise line.at.error("write it as: chance PERCENT goto LABEL")
        return steps.Gamble(word_at(line.at, found[1]).integer(0, 100), self._target(line.at, found[2]))

    def _flag(self, line: Line, *, adds: bool) -> Step:
        name, *value = re.split(r"\s*=\s*|\s+", narrowed(line.rest), maxsplit=1)
        return steps.SetFlag(self._flag_name(line.at, name), word_at(line.at, value[0]).signed() if value else 1, adds)

    def _flag_name(self, at: Field, written: str) -> str:
        if (name := word_at(at, written).identifier()) in FIGURES:
            raise at.error(f"'{name}' is no flag; to change it, write 'action run.change'")
        self.namespace.flags_set.add(name)
        return name

    def _condition(self, at: Field, written: str) -> Clauses:
        return tuple(self._clause(at, part.strip()) for part in re.split(r"\sand\s", narrowed(written)))

    def _clause(self, at: Field, written: str) -> Clause:
        if not (found := _CLAUSE.fullmatch(written)):
            raise at.error(f"'{written}' is not a condition; write FLAG, not FLAG, has ITEM or NAME >= NUMBER")
        negated, is_held, name, operator, value = found.groups()
        if is_held:
            name = self.namespace.item(word_at(at, name))
        elif name not in FIGURES:
            self.namespace.flags_read.setdefault(name, at)
        if not operator:
            return Clause(name, is_held=bool(is_held), negated=bool(negated))
        test = Comparison(word_at(at, value).signed(), word_at(at, operator).one_of(_OPERATORS))
        return Clause(name, test, bool(is_held), bool(negated))

    def _entry(self, line: Line) -> None:
        name, *words = line.rest.split(maxsplit=1) or [""]
        self.entries[word_at(line.at, name).text(LONGEST_NAME)] = self._words(line, "".join(words))

    def _end(self, line: Line) -> Step:
        if line.rest:
            raise line.at.error("'end' takes nothing after it; to end the run, write 'action run.end ending=victory'")
        return steps.End()

    def _mark_as_tale(self, line: Line) -> None:
        if line.rest and not re.match(r"if\s", line.rest):
            raise line.at.error("write 'tale' alone, or: tale if CONDITION")
        self._tale = self._condition(line.at, line.rest[2:]) if line.rest else ()

    def _patch(self, line: Line) -> None:
        field, loaded = word_at(line.at, line.rest), self.namespace.loaded
        self.patches = self.namespace.resolve(field, field.identifier(), {*loaded.scenarios, *loaded.tales}, "scenario")
        if self._tale is None:  # a tale stays one
            self._tale = loaded.scenarios[self.patches].tale if self.patches in loaded.scenarios else ()
