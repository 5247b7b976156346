"""The samples that the balance report plays. Each study runs in under 20 minutes on two cores."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from components.definitions import STRONGEST_LEANING, Catalog, Temperament
from game.ai.wayfarer import NO_TASTE, Taste
from game.balance.chronicle import Chronicle, chronicle
from game.simulation import USUAL_WALKER, BattleRecord, Walker, play_battle
from systems.board.geometry import NARROW_LANES
from systems.dice import derive_seed
from systems.run.curses import curse_levels

STUDIES = ("ladder", "seats", "bluffs", "runs", "adept", "curses", "darkness", "styles", "cards")
LADDER = (("novice", "random", 90), ("adept", "novice", 65), ("master", "novice", 80))
"""Who should beat whom, and how often."""
HABITS = {"never": -STRONGEST_LEANING, "always": STRONGEST_LEANING}
CURSES = (5, 10)


class Runs(NamedTuple):
    size: int
    agent: str = "novice"
    walker: Walker = USUAL_WALKER
    taste: Taste = NO_TASTE

    def player(self, seed: int) -> Callable[[Catalog, int], Chronicle]:
        return partial(_run, self, seed)


class Battles(NamedTuple):
    size: int
    agent: str
    versus: str
    guile: int = 0
    """The second agent's."""

    def player(self, seed: int) -> Callable[[Catalog, int], BattleRecord]:
        return partial(_battle, self, seed)


def styles_in(catalog: Catalog) -> list[str]:
    return sorted({style for card in catalog.cards.values() if card.collectible for style in card.styles})


def samples_of(catalog: Catalog) -> dict[str, Runs | Battles]:
    """By name, which begins with that of the study."""
    samples: dict[str, Runs | Battles] = {f"ladder {a}": Battles(400, a, b) for a, b, _ in LADDER}
    samples |= {f"seats {agent}": Battles(600, agent, agent) for agent in ("novice", "adept")}
    samples |= {f"bluffs {habit}": Battles(500, "adept", "adept", guile) for habit, guile in HABITS.items()}
    samples["runs random"] = Runs(300, "random")
    samples |= {f"runs {summoner}": Runs(250, walker=Walker(summoner)) for summoner in catalog.summoners}
    samples["adept runs"] = Runs(200, "adept")
    samples |= {f"curses {n}": Runs(250, walker=Walker(curse=n)) for n in CURSES if n in curse_levels(catalog)}
    samples["darkness courts"] = Runs(300, taste=Taste("courts"))
    samples["darkness shuns"] = Runs(300, taste=Taste("shuns"))
    samples |= {f"styles {style}": Runs(150, taste=Taste(style=style)) for style in styles_in(catalog)}
    samples["cards curious"] = Runs(1000, taste=Taste(is_curious=True))
    return samples


def _run(runs: Runs, seed: int, catalog: Catalog, number: int) -> Chronicle:
    """Each sample has roads of its own, so that they are independent and can be pooled."""
    name = repr(runs[1:])
    return chronicle(runs.agent, runs.walker, runs.taste, catalog, derive_seed(seed, name, number))


def _battle(battles: Battles, seed: int, catalog: Catalog, number: int) -> BattleRecord:
    # Two agents of one mind would only play the same battle again with the seats changed.
    deal = number * 2 if battles.agent == battles.versus and not battles.guile else number
    temperaments = Temperament(), Temperament(guile=battles.guile)
    return play_battle(catalog, (battles.agent, battles.versus), NARROW_LANES, seed, deal, temperaments)
