"""The rulebook's chapters. A topic is a function that sketches it; its words are under `rulebook.<its name>`."""

from collections.abc import Callable

import msgspec

from components.board import MAX_LAND_LEVEL, Land
from components.definitions import CardKind
from components.run import MAX_DARKNESS
from components.terms import HP_PER_CANDLE, OPPONENT, Element
from components.tuning import Tuning
from game.text.translator import signed
from game.ui import theme
from game.ui.casting import CASTING
from game.ui.parts.figures import Pose
from game.ui.rulebook.sketch import HIDDEN, Cell, Sketch
from systems.clash.land import HP_PER_LEVEL, shelter

Topic = Callable[[Sketch], None]
_OURS, _THEIRS = Cell("skeleton"), Cell(CASTING["rulebook.enemy"], OPPONENT)
_IN_WATER = Cell(CASTING["rulebook.water"], element=Element.WATER)
_IN_THE_DARK: theme.Colour = (70, 62, 84)


def numbers(tuning: Tuning) -> dict[str, object]:
    """For the slots of the text: the board's by their own names, the others as `<section>_<name>`."""
    run = msgspec.to_builtins(tuning.run)
    sections = {name: run[name] for name in ("darkness", "graveyard", "hunt", "police", "rest")}
    sections["party"] = msgspec.to_builtins(tuning.party)
    return {
        **msgspec.to_builtins(tuning.board),
        **{f"{section}_{name}": value for section, values in sections.items() for name, value in values.items()},
        "floors": tuning.run.floors,
        "hp_per_level": HP_PER_LEVEL,
        "hp_per_candle": HP_PER_CANDLE,
        "most_level": MAX_LAND_LEVEL,
        "most_darkness": MAX_DARKNESS,
    }


def kings(s: Sketch) -> None:
    s.figure("monk", s.at(0, -22), 132)
    s.candles(s.at(0, 74), s.tuning.board.candles, s.tuning.board.candles)


def striking(s: Sketch) -> None:
    s.figure("skeleton", s.at(-78, -28), 110)
    s.figure(CASTING["rulebook.opponent"], s.at(78, -24), 128, OPPONENT)
    s.arrow(s.at(0, -28))
    most = s.tuning.board.candles
    s.candles(s.at(0, 74), max(0, most - s.tuning.board.most_candles_per_hit), most, OPPONENT)


def ox(s: Sketch) -> None:
    s.figure(CASTING["rulebook.ox"], s.at(0, -14), 150, OPPONENT)
    s.tag(s.tr("log.round", round=s.tuning.board.ox_round), s.at(0, 70), theme.CORAL)


def mana(s: Sketch) -> None:
    s.flame(s.at(-76, 0), signed(s.tuning.board.income))
    s.card(CardKind.SPIRIT, s.at(46, 0))


def commands(s: Sketch) -> None:
    s.tiles(Cell("lantern"), Cell(), _THEIRS, arrows=[0])


def down(s: Sketch) -> None:
    s.tiles(Cell(CASTING["rulebook.water"]), Cell(CASTING["rulebook.water"], down=True), arrows=[0], size=124)


def setting(s: Sketch) -> None:
    s.flame(s.at(-112, 0), str(s.tuning.board.set_cost))
    s.tiles(Cell(HIDDEN), size=124)


def appearing(s: Sketch) -> None:
    s.tiles(Cell(HIDDEN), Cell(CASTING["rulebook.lurker"]), arrows=[0], size=124)


def ambush(s: Sketch) -> None:
    s.tiles(Cell(HIDDEN), _THEIRS, arrows=[-1], size=124)


def blows(s: Sketch) -> None:
    s.tiles(_OURS._replace(tag="1"), _THEIRS._replace(tag="2"), arrows=[0], size=124)


def items(s: Sketch) -> None:
    s.card(CardKind.ITEM, s.at(-70, 0))
    s.figure("skeleton", s.at(66, 0), 136)


def momentum(s: Sketch) -> None:
    s.tiles(Cell(), _OURS, Cell(CASTING["rulebook.wall"], OPPONENT), arrows=[0, 1])


def sheltering(s: Sketch) -> None:
    hp = s.tr("card.hp", value=signed(shelter(Element.WATER, Land(Element.WATER))))
    s.tiles(_IN_WATER._replace(tag=hp), Cell(CASTING["rulebook.fire"], OPPONENT), arrows=[-1], size=124)


def raising(s: Sketch) -> None:
    levels = (1, 3, MAX_LAND_LEVEL)
    s.tiles(*(_IN_WATER._replace(level=n, tag=signed(shelter(Element.WATER, Land(Element.WATER, n)))) for n in levels))


def defilement(s: Sketch) -> None:
    s.tiles(Cell(defiled=True), Cell(CASTING["rulebook.ghost"], OPPONENT), size=124)


def spirits(s: Sketch) -> None:
    for index, x in enumerate((-64, 64)):
        s.card(CardKind.SPIRIT, s.at(x, 0), index + 1)


def spells(s: Sketch) -> None:
    for index, x in enumerate((-64, 64)):
        s.card(CardKind.SPELL, s.at(x, 0), index)


def charms(s: Sketch) -> None:
    for index, x in enumerate((-64, 64)):
        s.card(CardKind.CHARM, s.at(x, 0), index)


def taking(s: Sketch) -> None:
    run = s.tuning.run
    s.marks(
        ("nodes/graveyard", signed(run.graveyard.darkness)),
        ("nodes/hunt", signed(run.hunt.darkness)),
        ("nodes/rest", signed(-run.rest.calm)),
    )


def strength(s: Sketch) -> None:
    dark = s.tuning.run.darkness
    s.figure(CASTING["rulebook.demon"], s.at(-40, -24), 128)
    s.tag(s.tr("card.atk", value=signed(dark.strength_atk)), s.at(76, -26), theme.CORAL)
    s.gauge(dark.strength_from)


def abyss(s: Sketch) -> None:
    s.figure("monk", s.at(0, -24), 128, pose=Pose(shade=_IN_THE_DARK))
    s.gauge(s.tuning.run.darkness.abyss_from)


def _stops(s: Sketch, *kinds: str) -> None:
    s.marks(*((f"nodes/{kind}", s.tr(f"node.{kind}")) for kind in kinds))


def battles(s: Sketch) -> None:
    _stops(s, "battle", "general")


def gathering(s: Sketch) -> None:
    _stops(s, "graveyard", "hunt", "police")


def wayside(s: Sketch) -> None:
    _stops(s, "rest", "merchant", "tale")


def party(s: Sketch) -> None:
    for name, x, size in (
        (CASTING["rulebook.ghost"], -90, 104),
        (CASTING["rulebook.water"], 92, 104),
        ("monk", 0, 160),
    ):
        s.figure(name, s.at(x, 76 - size / 2), size)


def plans(s: Sketch) -> None:
    s.figure(CASTING["rulebook.warden"], s.at(0, 18), 146, OPPONENT)
    s.tag(s.tr("party.at", whom=s.tr("rulebook.you")), s.at(0, -68), theme.CORAL)


def wounds(s: Sketch) -> None:
    s.marks(("actions/flee", s.tr("party.flee")), ("nodes/rest", s.tr("node.rest")))


CHAPTERS: dict[str, tuple[Topic, Topic, Topic]] = {
    "goal": (kings, striking, ox),
    "turn": (mana, commands, down),
    "facing": (setting, appearing, ambush),
    "clash": (blows, items, momentum),
    "land": (sheltering, raising, defilement),
    "cards": (spirits, spells, charms),
    "dark": (taking, strength, abyss),
    "road": (battles, gathering, wayside),
    "fights": (party, plans, wounds),
}
