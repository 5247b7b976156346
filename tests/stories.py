"""A small game for tests of the platform, written in files as a modder writes it, and played through a session."""

import functools
import tempfile
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from components.run import BattlePlan, Muster, RunOptions
from components.run_actions import Choose, Verb
from game import simulation
from game.mods.code_mods import register
from game.mods.loader import lay_mods
from game.mods.manifest import open_mod
from game.session import Session, SessionState
from systems.system import RefusedError
from tests.cards import base_game, deed, skill, spirit
from tests.mods.modding import write_folder
from tests.scene import RULEBOOK

AIMED, AT_AN_ALLY = {"scope": "enemies", "pick": "chosen"}, {"scope": "own_side", "pick": "chosen"}


def action(identity, *deeds, **fields):
    return {"id": identity, "name": identity, **({"actions": list(deeds)} if deeds else {}), **fields}


def afflict(status, turns=None):
    return deed("status", status=status, **({"duration": turns} if turns else {}))


def hero(identity, ap, hp, *skills, **fields):
    return spirit(ap, hp, *skills, **{"id": identity, "name": identity, "cost": 0, "active": "wait", **fields})


def enemy(identity, ap, hp, *skills, **fields):
    return spirit(ap, hp, *skills, **{"id": identity, "exp": 1, **fields})


def named(identity, card):
    return {"id": identity, "name": identity, **card}


RULES = {
    "actions.json": [
        action("attack", attack=1, cost=2),
        action("quick_blow", attack=0.5, cost=1),
        action("defend", deed("shield", 30, turns=1)),
        action("guard", deed("shield", 10, turns=1), cost=1, target=AT_AN_ALLY),
        action("wait", deed("shield", 1, turns=1)),
        action("fester", deed("damage", 10)),
        action("salve", deed("heal", 30), "cleanse", target=AT_AN_ALLY),
    ],
    "status_effects.json": [
        {"id": "stun", "duration": 3, "actions": "skip_turn"},
        {"id": "poison", "duration": 3, "actions": "fester"},
        {"id": "curse", "duration": 3, "ability_parsed": {"effects": [skill("debuff_ap", value=10)]}},
        {"id": "ward", "type": "buff", "duration": 2, "ability_parsed": {"keywords": ["spell_ward"]}},
    ],
    "goods.json": [
        {"id": "material/pelt", "name": "Pelt", "price": 14, "training": {"hp": 5}},
        {"id": "salve", "name": "Salve", "action": "salve"},
    ],
    "tuning.json": {
        "board": RULEBOOK,
        "party": {"spirits": 3, "flee_chance": 50, "flee_gain": 20, "last_round": 12, "retinue": 2},
        "levels": [{"exp": 20, "bonus": {"hp": 10}}, {"exp": 40, "bonus": {"ap": 5}}],
    },
}
"""The numbers that tests count on, wherever balance has moved the shipped ones."""


def laid(catalog, files):
    """The files go over the game under bare ids, as if they had shipped with it. Returns their problems too."""
    with tempfile.TemporaryDirectory() as folder:
        catalog, (mod,) = lay_mods(catalog, [open_mod(write_folder(Path(folder), files), is_base=True)])
    return replace(catalog, mods=()), mod.problems


@functools.cache
def rulebook():
    """With none of the shipped enemies, scenarios and tales."""
    catalog, problems = laid(replace(base_game(), enemies={}, scenarios={}, tales={}), RULES)
    assert problems == []
    return catalog


def with_code(catalog, function, mod="test"):
    return replace(catalog, extensions=register(mod, function, catalog.extensions))


def story_game(*deck, fights=True, coins=0, scripts=None, over=None, **sections):
    """The summoner `walker` has 20 ATK and this deck. A card that is not in it goes under `cards`."""
    walker = {"id": "walker", "name": "Walker", "figure": "monk", "ap": 20, "active": "wait", "coins": coins}
    cards = {card["id"]: card for card in (*deck, *sections.pop("cards", ()))}
    sections["summoners"] = [walker | {"deck": [card["id"] for card in deck], "fights": fights}]
    files = {f"{name}.scenario": script.encode() for name, script in (scripts or {}).items()}
    catalog, problems = laid(over or rulebook(), {"all.json": {"cards": list(cards.values()), **sections}} | files)
    assert [str(problem) for problem in problems if problem.is_error] == []
    return catalog


def reloaded(session, catalog=None):
    state = msgspec.json.decode(msgspec.json.encode(session.state()), type=SessionState)
    return Session.resume(catalog or session.catalog, state)


class Story:
    """A run, from its introduction or from one fight."""

    def __init__(self, game, *enemies, core="", seed=1):
        options, self.events = RunOptions(seed, "walker", 8, core=core), []
        plan = BattlePlan(enemies=enemies)
        self.session = Session.skirmish(game, options, plan) if enemies else Session.begin(game, options)

    def choose(self, verb, index=0, other=0):
        self.session.choose(Choose(Verb(verb), index, other))
        return self

    def go_on(self):
        return self.choose("proceed")

    def answer(self, words):
        return self.choose("answer", self._index_of(words))

    def stakes(self, words):
        return next(each for each in self.view.choices if each.action == Choose(Verb.ANSWER, self._index_of(words)))

    def refusal(self, verb, index=0):
        before = self.session.state_hash()
        with pytest.raises(RefusedError) as refused:
            self.choose(verb, index)
        assert self.session.state_hash() == before
        return refused.value.refusal

    def step(self, agent="novice"):
        self.events += (events := simulation.step(self.session, agent))
        return events

    def fight(self, agent="novice"):
        """To the end of the battle, and on to its spoils."""
        if isinstance(self.scene, Muster):
            self.go_on()
        for _ in range(2000):
            if self.session.battle is None:
                return self
            self.step(agent)
        pytest.fail("the fight does not end")

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def view(self):
        return self.session.view()

    @property
    def scene(self):
        return self.view.scene

    @property
    def words(self):
        return self.view.passage.words["en"]

    @property
    def answers(self):
        return [words["en"] for words in self.view.passage.answers.values()]

    @property
    def shares(self):
        return {gain.card.id if gain.card else "walker": gain.share for gain in self.scene.gains}

    def _index_of(self, words):
        return next(index for index, text in self.view.passage.answers.items() if text["en"] == words)
