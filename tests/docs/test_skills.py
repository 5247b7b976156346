"""Each example of the reference must change a real clash or battle from what it is without the skill."""

import pytest
from msgspec.structs import replace

from components.board import Phase, Tally, Turn
from components.board_actions import Cast, KeepHand
from components.board_events import Enchanted
from components.cards import Stunned
from components.conditions import Measure
from components.skills import Defensive, Scaling, SpellReflect, SpellWard, Support, Synthesis, Triggered, Unyielding
from components.terms import CardCopy
from components.triggers import Afflict, Pick, Trigger
from systems.board.geometry import standing_at
from systems.cards import give_skills, king_of
from systems.run.summoner import fusion_of
from systems.skills.statuses import afflict
from systems.world import TABLE
from tests.cards import armour, deed, item, scroll, skill, spirit, sword, triggered
from tests.content.crowd import takes_effect
from tests.docs.pages import ModdedScene, page
from tests.duel import duel, side
from tests.scene import FOE, ME, PASS, at
from tools.skill_reference.examples import load_card, load_entries, vocabulary
from tools.skill_reference.page import render
from tools.skill_reference.parameters import parameters_of

ENTRIES = load_entries()
EXAMPLES = [example for table in ENTRIES.values() for entry in table.values() for example in entry.examples]
BIG, SMALL = spirit(40, 200, element="water"), spirit(10, 20)
BOLT = {"type": "spell", "ability_parsed": {"effects": [triggered("on_cast", "everyone", deed("damage", 10))]}}
AMBUSHES = (Trigger.ATTACKED_FACE_DOWN, Trigger.AMBUSH, Trigger.REVEAL)
FIRE = {"element": "fire", "level": 3}
CLASHES = (
    lambda me: duel(side(me, lands={"fire": 2}, adjacent_lands=1, item=sword(10)), BIG, tile=FIRE, rolls=[0]),
    lambda me: duel(spirit(50, 30, "first_strike"), side(me, face_down=True, item=armour(10))),
    lambda me: duel(spirit(50, 30), me),
    lambda me: duel(me, spirit(50, 30)),
    lambda me: duel(me, side(spirit(10, 90), item=sword(10), statuses=["cursed"])),
    lambda me: duel(side(me, item=scroll(20)), spirit(10, 90, skill("destroy_item", target_types="scroll"))),
    lambda me: duel(side(me, item=scroll(20)), BIG),
    lambda me: duel(me, spirit(10, 90, "reflect_damage", element="fire"), tile=FIRE),
    lambda me: duel(me, spirit(10, 90, element="fire", race="officer", name="Fox"), tile=FIRE),
    lambda me: duel(side(me, assist=BIG), BIG, warns="assist" not in str(me)),
)


def test_the_page_is_what_the_tool_writes(catalog):
    assert page("skills.md") == render(catalog), "run: python -m tools.skill_reference"


def test_every_word_has_an_example_and_every_example_a_word(catalog):
    shown = {(example.table, example.word) for example in EXAMPLES}
    assert shown == {(table, word) for table, words in vocabulary(catalog).items() for word in words}


def test_parameters_are_found_from_the_readers(catalog):
    found = parameters_of(ENTRIES["skills"]["nullify"], catalog)
    assert [keys for keys, required in found.items() if required] == [("nullify_type",)]
    assert {("reduction_rate",), ("element",), ("value",), ("ability",)} <= found.keys()
    assert parameters_of(ENTRIES["actions"]["change_land"], catalog) == {("element", "levels"): True}


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: f"{example.table}-{example.word}")
def test_the_example_works(example, catalog):
    card = load_card(example, catalog)
    (shown,) = card.skills
    if isinstance(shown, Synthesis):
        both = replace(catalog, cards={"it": card, "stone": replace(card, element=shown.elements[0])})
        assert fusion_of(both, CardCopy("it"), CardCopy("stone")) == CardCopy("it", shown.bonus)
    elif example.table == "keywords" and not card.is_spirit:
        assert takes_effect(card, 0)
    elif isinstance(shown, Scaling) and shown.gauge.measure is Measure.ROUND:
        hps = [
            ModdedScene(catalog, round=n).mine("b2", card).theirs("b3", BIG).attack("b2", "b3").hp("b2") for n in (1, 4)
        ]
        assert hps == [10, 30]
    elif isinstance(shown, Triggered | Unyielding | Defensive | SpellWard | SpellReflect) or _is_aura(shown):
        assert _battle(catalog, card, shown) != _battle(catalog, replace(card, skills=()), shown)
    elif example.card_type == "item":
        holder = spirit(30, 50, element="fire")
        assert duel(spirit(50, 30), side(holder, item=example.card)) != duel(
            spirit(50, 30), side(holder, item=item("tool"))
        )
    else:
        bare = example.card | {"ability_parsed": {}}
        assert any(clash(example.card)[:3] != clash(bare)[:3] for clash in CLASHES)


def _is_aura(shown):
    return isinstance(shown, Support) and shown.keyword == "aura"


def _battle(catalog, card, shown):
    """Brings about the moment that the skill waits for, and returns all that can then be seen."""
    scene = ModdedScene(catalog, mana=50, candles=(5, 3)).with_deck(*[SMALL] * 4)
    scene.mine("a2", spirit(20, 40), hp=10).theirs("a3", BIG).theirs("c4", BIG, face_down=True)
    afflict(scene.world, standing_at(scene.world, at("a2")), Afflict("curse"))
    moment = shown.trigger if isinstance(shown, Triggered) else type(shown)
    if card.is_spirit:
        _with_a_spirit(scene, card, moment, ambush=bool(shown.conditions))
    elif moment is Trigger.CAST:
        scene.holding(card)
        if card.skills:
            scene.play(Cast(0, at("a3") if shown.target.pick is Pick.CHOSEN else None))
    else:
        _with_a_charm(scene, card, moment)
    spirits = {t: (who, scene.hp(t), scene.is_down(t), scene.is_face_down(t)) for t, who in scene.board.items()}
    hand = [held for held in scene.hand() if held != card.id or card.is_spirit]
    sides = scene.mana, scene.candles, hand, scene.world.find(TABLE, Tally)
    marks = [seen.spirit and (seen.spirit.statuses, Stunned() in seen.spirit.marks) for seen in scene.view().tiles]
    return spirits, marks, sides, scene.land("b2"), scene.seen(Enchanted), moment is Defensive and scene.legal()


def _with_a_charm(scene, card, moment):
    give_skills(scene.world, king_of(ME), card.skills)
    if moment is Trigger.OPENING:
        scene.world.set(TABLE, Turn(ME, ME, Phase.OPENING))
        scene.play(KeepHand()).play(KeepHand())
    else:
        scene.mine("b4", BIG).attack_king("b4")


def _with_a_spirit(scene, card, moment, *, ambush):
    if moment in (Trigger.APPEAR, Unyielding):
        return scene.theirs("b3", BIG).holding(card).summon("b2")
    if moment is Trigger.KING_HIT:
        return scene.mine("b4", replace(card, ap=10)).attack_king("b4")
    scene.mine("b2", card, hp=30, face_down=ambush or moment in AMBUSHES)
    wins = moment in (Trigger.VICTORY, Trigger.ENEMY_FALL)
    scene.theirs("b3", SMALL if wins else BIG if moment is Trigger.FALL else spirit(10, 200))
    if moment in (Trigger.FALL, *AMBUSHES):
        return scene.end_turn().attack("b3", "b2")
    if moment in (SpellWard, SpellReflect):
        return scene.end_turn().holding(BOLT, seat=FOE).play(Cast(0))
    other_moments = {
        Trigger.KING_HURT: lambda: scene.theirs("c1", SMALL).end_turn().attack_king("c1"),
        Trigger.ALLY_APPEAR: lambda: scene.holding(SMALL).summon("b1"),
        Trigger.ALLY_FALL: lambda: scene.attack("a2", "a3"),
        Trigger.ALLY_VICTORY: lambda: scene.mine("c2", BIG).theirs("c3", SMALL).attack("c2", "c3"),
        Trigger.DEFLECT: lambda: scene.mine("c2", spirit(10, 90, "反射[1/2]")).theirs("c3", BIG).attack("c2", "c3"),
        Trigger.RAISE: lambda: scene.raise_land("b2"),
        Trigger.TURN_START: scene.pass_round,
        Trigger.TURN_END: scene.end_turn,
        Trigger.SPELL: lambda: scene.holding(BOLT).play(Cast(0)),
        Support: lambda: scene.attack("a2", "a3"),
        Defensive: lambda: scene,
    }
    return other_moments.get(moment, lambda: scene.attack("b2", "b3", attacker_plays=PASS))()
