"""Cards made up at random from the whole skill language, as JSON, the way no sensible modder would."""

import functools

from components.conditions import Measure
from components.skills import NullifyType
from components.terms import Element, ItemType
from components.triggers import Pick, Pile, Scope, Trigger
from game.mods.read_conditions import CONDITIONS, SUPPORT_FILTERS
from game.mods.read_skills import SKILLS
from game.mods.read_triggers import DEEDS
from systems.dice import Stream
from tests.cards import charm, define, item, read, spell, spirit

INVENTED_SETS = 20
"""Enough that every word of the language comes up."""
SPIRITS = [f"s{number}" for number in range(10)]
KEYWORDS = ("aura", "grudge", "veil", "mend")
OPERATORS = (">=", ">", "==", "<", "<=", "!=")
CLASH_TRIGGERS = ("on_clash_start", "on_hit", "on_victory", "after_clash", "on_fall")


class Inventor:
    """The names come from the reader's own tables, so a new word is tried as soon as it is added."""

    def __init__(self, seed, shapes=SPIRITS):
        self.dice, self.shapes = Stream(seed), shapes

    def any(self, *options):
        return self.dice.choice(options)

    def some(self, make, least, most):
        return [make() for _ in range(self.dice.between(least, most))]

    def figure(self):
        return self.any(1, 2, 10, 20, 30, 60)

    def signed(self):
        return self.figure() * self.any(1, 1, -1)

    def element(self):
        return self.any(*Element, "all")

    def bonus(self):
        return {"ap": self.signed(), "hp": self.signed()}

    def gauge(self):
        return self.any(*({"measure": measure} for measure in Measure), {"measure": "allies", "race": "oni"})

    def test(self, names):
        name = self.any(*names)
        compared = {"value": self.any(1, 2, 30), "operator": self.any(*OPERATORS)}
        of_element = {"element": self.element()}
        parameters = {
            **dict.fromkeys(("on_element_land", "enemy_is_element", "user_element", "element"), of_element),
            **dict.fromkeys((each for each in names if each.endswith("_check")), compared),
            **{limit: {"value": self.figure()} for limit in ("mhp_above", "mhp_below")},
            "element_land_count": compared | of_element,
            "measure_check": compared | self.gauge(),
            "has_item_type": {"item_type": self.any(*ItemType)},
            "battle_role": {"role": self.any("attacker", "defender")},
            "race": {"race": "oni"},
            "name_contains": {"name_pattern": "s"},
        }
        return {"condition_type": name, **parameters.get(name, {})}

    def deed(self, depth):
        name, turns = self.any(*DEEDS), self.any({}, {"turns": 1}, {"turns": 3})
        match name:
            case "damage" | "heal" | "draw" | "coins":
                parameters = {"amount": self.figure()}
            case "mana" | "darkness":
                parameters = {"amount": self.signed()}
            case "push":
                parameters = {"tiles": self.any(1, 3, -1, -2)}
            case "change_land":
                parameters = {"element": self.any(*Element, "own"), "levels": self.any(-1, 0, 2)}
            case "call":
                parameters = {"from": self.any(*Pile), "amount": self.any(1, 3), **self.any({}, {"race": "oni"})}
            case "shield":
                parameters = {"amount": self.figure(), **turns}
            case "enchant":
                parameters = {"skill": self.skill(depth + 1) if depth < 2 else "first_strike", **turns}
            case "status":
                parameters = {"status": self.any("stun", "poison", "curse", "ward"), **turns}
            case "revive":
                parameters = {"creature_id": self.any(*self.shapes)}
            case "transform":
                parameters = self.change_of_shape()
            case _:
                parameters = {}
        return {"action": name, **parameters}

    def change_of_shape(self):
        return {"creature_id": self.any("random", *self.shapes), "revert_after_battle": self.any(True, False)}

    def trigger(self, depth, trigger=None):
        target = {"scope": self.any(*Scope), "pick": self.any("all", *Pick)}
        target |= self.any({}, {}, {}, {"face_down": True}, {"element": self.element()})
        actions = self.some(lambda: self.deed(depth), 1, 3)
        actions = [{"action": "turn_face_up"}] * ("face_down" in target) * self.any(0, 1) + actions
        return {"trigger": trigger or self.any(*Trigger), "target": target, "actions": actions}

    def nullify(self):
        against = self.any(*NullifyType)
        needs = {"element": {"element": self.element()}, "has_ability": {"ability": self.any(*SKILLS)}}
        limit = {} if "attack" in against else {"value": self.figure()}
        return {"nullify_type": against, "reduction_rate": self.any(0, 0.5), **needs.get(against, limit)}

    def parameters(self, name, depth):
        stat, ratio = self.any("ap", "hp"), self.any(0, 0.5, 1, 2.5)
        makers = {
            **dict.fromkeys(("buff_ap", "debuff_ap", "buff_hp"), lambda: {"value": self.signed()}),
            "destroy_item": lambda: {"target_types": [self.any(*ItemType)]},
            "stat_bonus": self.bonus,
            "grant_skill": lambda: {"skill": self.skill(depth + 1) if depth < 2 else "first_strike"},
            "support": lambda: {
                "target": {"conditions": self.some(lambda: self.test(SUPPORT_FILTERS), 0, 2)},
                "bonus": self.bonus() | self.any({}, {"hp_per_adjacent_land": self.signed()}),
            },
            "scroll_attack": lambda: self.any({}, {"scroll_type": "fixed_st", "value": self.figure()}),
            "resonance": lambda: {"element": self.element(), "stat_bonus": self.bonus()},
            "land_count_multiplier": lambda: {"stat": stat, "elements": self.element(), "multiplier": self.signed()},
            "modify_stats": lambda: {"stat": stat, "formula": "fire_lands * 10 - 20 / water_lands"},
            "scaling": lambda: self.gauge() | {"every": self.any(1, 10), "bonus": self.bonus()},
            "power_strike": lambda: {"multiplier": ratio},
            "double_attack": lambda: {"count": self.any(1, 2, 5)},
            "nullify": self.nullify,
            "reflect_damage": lambda: {"reflect_ratio": ratio, "attack_types": [self.any("normal", "scroll")]},
            "instant_death": lambda: {"probability": self.any(0, 50, 100)},
            "counter_attack": lambda: {"damage_ratio": ratio},
            "heal": lambda: {"amount": self.figure(), "timing": self.any("turn_start", "after_battle")},
            "revive": lambda: {"creature_id": self.any(*self.shapes)},
            "transform": lambda: {
                "trigger": self.any(*CLASH_TRIGGERS),
                "target": self.any("self", "opponent"),
                **self.change_of_shape(),
            },
            "synthesis": lambda: {"target_element": self.element(), "stat_bonus": self.bonus()},
            "triggered": lambda: self.trigger(depth),
        }
        return makers.get(name, dict)()

    def skill(self, depth=0, name=None):
        name = name or self.any(*SKILLS, *KEYWORDS, "revive", "transform")
        conditions = [self.test(CONDITIONS)] if self.dice.below(5) == 0 else []
        return {"effect_type": name, **self.parameters(name, depth), "conditions": conditions}

    def fitting(self, build, make):
        """Most that is made at random could never work where it is written, and the reader says so."""
        return next(made for made in (make() for _ in range(2000)) if not read(build(made))[1])

    def skills(self, build):
        plain = self.some(lambda: self.fitting(build, self.skill), 0, 2)
        return plain + self.some(lambda: self.fitting(build, lambda: self.skill(name="triggered")), 1, 2)

    def spirit(self, identity):
        skills = self.skills(lambda skill: spirit(1, 1, skill))
        details = {"element": self.any(*Element), "cost": self.any(0, 10, 20), "race": self.any("oni", "fox")}
        return spirit(self.any(0, 10, 20, 40), self.figure(), *skills, id=identity, **details)

    def item(self, identity):
        item_type = self.any("weapon", "armor", "accessory", "scroll")
        return item(item_type, *self.skills(lambda skill: item("tool", skill)), id=identity)

    def spell(self, identity):
        def cast():
            return {"effect_type": "triggered", **self.trigger(0, "on_cast")}

        return spell(*self.some(lambda: self.fitting(spell, cast), 1, 2), id=identity, cost=10)

    def charm(self, identity):
        return charm(
            self.fitting(charm, lambda: self.skill(name=self.any("support", *["triggered"] * 20))), id=identity
        )


@functools.cache
def invented_set(seed):
    inventor = Inventor(seed)
    cards = [inventor.spirit(identity) for identity in SPIRITS]
    for make, count in ((inventor.item, 2), (inventor.spell, 4), (inventor.charm, 3)):
        cards += [make(f"{make.__name__}{number}") for number in range(count)]
    return {card["id"]: define(card) for card in cards}
