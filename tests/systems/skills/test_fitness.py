"""A skill that could never work where it is written is reported and left out."""

import pytest

from tests.cards import charm, deed, item, on_cast, read, skill, spell, spirit, triggered

HURT, RISE = deed("damage", 1), deed("revive", creature_id="ghost")


def on_spirit(*trigger, **target):
    return spirit(1, 1, triggered(*trigger, **target))


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        (spell("first_strike"), "only 'triggered'"),
        (spell(triggered("on_appear", "enemies", HURT)), "no other trigger"),
        (spell(on_cast("self", HURT)), "needs a 'target'"),
        (spell(on_cast("adjacent_enemies", HURT)), "neighbours"),
        (spell(on_cast("own_king", deed("push"))), "a king can take only"),
        (spell(on_cast("own_king", HURT, element="fire")), "only spirits"),
        (spell(on_cast("enemies", HURT, face_down=True)), "face up first"),
        (spell(on_cast("enemies", deed("push"), face_down=True, pick="weakest")), "element or strength"),
        (spell(on_cast("enemies", deed("push", tiles=0))), "does nothing"),
        (spell(on_cast("allies", deed("enchant", skill="mend"))), "too late"),
        (spell(on_cast("allies", RISE)), "only a fallen"),
        (spell(on_cast("enemy_king", deed("call", **{"from": "hand"}))), "only its own"),
        (spell(on_cast("self", deed("call", **{"from": "grave"}))), "not a known pile"),
        (spell(on_cast("enemies", deed("change_land", element="own"), face_down=True)), "face up first"),
        (spirit(1, 1, skill("scaling", measure="darknes", bonus={"ap": 1})), "did you mean 'darkness'"),
        (spirit(1, 1, skill("scaling", measure="darkness", evry=10, bonus={"ap": 1})), "did you mean 'every'"),
        (spirit(1, 1, skill("scaling", measure="face_down_allies", race="oni", bonus={"ap": 1})), "by race"),
        (charm(triggered("on_reveal", "enemies", HURT)), "never to a king"),
        (charm("first_strike"), "a king has only"),
        (charm(skill("heal", amount=10, timing="turn_start")), "needs a 'target'"),
        (charm(triggered("on_fall", "enemies", HURT)), "never to a king"),
        (item("tool", "mend"), "an item is held only"),
        (item("tool", "spell_ward"), "an item is held only"),
        (item("tool", skill("grant_skill", skill="mend")), "granted only"),
        (on_spirit("on_appear", "opponent", HURT), "no opponent"),
        (on_spirit("on_appear", "subject", HURT), "have a subject"),
        (on_spirit("on_appear", "enemies", HURT, pick="chosen"), "only a spell"),
        (on_spirit("on_hit", "opponent", deed("push"), face_down=True), "never face down"),
        (on_spirit("on_fall", "self", deed("return_to_hand")), "revived first"),
        (on_spirit("on_ally_fall", "subject", deed("heal", 10)), "revived first"),
    ],
)
def test_an_idle_skill_is_reported(card, cause):
    definition, (warning, *_) = read(card)
    assert (definition.skills, cause in warning) == ((), True)


@pytest.mark.parametrize(
    "card",
    [
        on_spirit("on_fall", "self", deed("draw", 1), RISE, deed("return_to_hand")),
        on_spirit("on_victory", "opponent", RISE),
        charm(triggered("on_ally_fall", "subject", RISE)),
        spell(on_cast("allies", deed("destroy"), RISE, pick="chosen")),
    ],
)
def test_revival_is_kept_wherever_its_target_may_have_fallen(card):
    definition, warnings = read(card)
    assert (len(definition.skills), warnings) == (1, [])
