"""What an answer would do. The script is played on to the next question, past one victory, and then undone."""

from msgspec.structs import replace

from components import scenario as steps
from components.definitions import Catalog
from components.run import UNNAMED_FIGHT, AnyScene, BattlePlan, Change, Crossroads, Ending, Telling
from components.run_actions import Choose, Option, Verb
from systems.run.summoner import summed
from systems.scenario.player import Player
from systems.world import World


class _Foresight(Player):
    def __init__(self, world: World, catalog: Catalog, telling: Telling, *, lucky: bool) -> None:
        super().__init__(world, catalog, telling)
        self.change, self.chance, self._lucky = Change(), 100, lucky
        self.gives_up, self._gambles = False, 0

    def _waits(self) -> bool:
        return bool(self.passage().answers)

    def _is_lucky(self, percent: int) -> bool:
        """The first gamble is shown both ways. Of a later one, only the likelier."""
        self._gambles += 1
        if self._gambles > 1:
            return percent >= 50
        self.chance = percent
        return self._lucky

    def _alter(self, change: Change) -> None:
        if self.change.fight:
            self.change = replace(self.change, prize=summed(self.change.prize or Change(), change))
        else:
            self.change = summed(self.change, change)
        super()._alter(change)

    def _fight(self, plan: BattlePlan) -> AnyScene:
        """What follows a victory is shown as its prize."""
        if self.change.fight:
            return Crossroads()
        self.change = replace(self.change, fight=plan.encounter or UNNAMED_FIGHT)
        return self.after_battle(won=True)

    def _call(self, action: steps.ModAction) -> None:
        """A code mod's action may reach outside the world, where nothing could undo it."""

    def _stop(self) -> None:
        pass

    def _do(self, step: steps.Step) -> AnyScene | None:
        if isinstance(step, steps.End) and step.ending and not self.telling.closing:
            self.gives_up = step.ending is not Ending.VICTORY
        return super()._do(step)


def foresee_answer(world: World, catalog: Catalog, telling: Telling, index: int) -> Option:
    def played(*, lucky: bool) -> _Foresight:
        with world.trial():
            (foresight := _Foresight(world, catalog, telling, lucky=lucky)).answer(index)
        return foresight

    hoped = played(lucky=True)
    feared = played(lucky=False) if hoped.chance < 100 else hoped
    option = Option(Choose(Verb.ANSWER, index), hoped.change, gives_up=hoped.gives_up or feared.gives_up)
    return option if feared.change == hoped.change else replace(option, chance=hoped.chance, otherwise=feared.change)
