"""The run as a scenario action sees it."""

from components.cards import Candles
from components.definitions import Catalog
from components.run import Purse
from game.api.gifts import Gifts
from systems.dice import dice_of
from systems.run.summoner import SUMMONER, darkness_of, deck_of
from systems.scenario.journal import flag_of, set_flag
from systems.world import World


class Run(Gifts):
    def __init__(self, world: World, catalog: Catalog) -> None:
        super().__init__(catalog)
        self._world = world
        self.darkness, self.coins = darkness_of(world), world.get(SUMMONER, Purse).coins
        self.candles = world.get(SUMMONER, Candles).lit
        self.deck = tuple(copy.id for copy in deck_of(world))

    def flag(self, name: str) -> int:
        return flag_of(self._world, name)

    def set_flag(self, name: str, value: int = 1) -> None:
        set_flag(self._world, str(name), int(value))

    def roll(self) -> int:
        """0 to 99, from the run's own dice."""
        with dice_of(self._world) as dice:
            return dice.percent()
