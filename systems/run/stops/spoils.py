from msgspec.structs import replace

from components.battle import BattleResult
from components.definitions import Catalog, EncounterKind
from components.run import AnyScene, Change, Crossroads, Ending, Epilogue, Report, Spoils
from components.run_actions import Choose, Option, Verb
from systems.run.stops.stop import PROCEED, Stop, enter
from systems.scenario.player import Player
from systems.world import World


class SpoilsStop(Stop[Spoils]):
    """After a fight: add looted cards to the deck, take one of a general's rare spirits, and go back."""

    def options(self, world: World, catalog: Catalog, scene: Spoils) -> list[Option]:
        takings = (Change(gain=(card,), stow=((card.id, -1),)) for card in scene.loot)
        return [
            *(Option(Choose(Verb.PICK, index), Change(gain=(card,))) for index, card in enumerate(scene.choice)),
            *(Option(Choose(Verb.TAKE, index), change) for index, change in enumerate(takings)),
            PROCEED,
        ]

    def process(self, world: World, catalog: Catalog, scene: Spoils, option: Option) -> None:
        if option.action.verb is Verb.PROCEED:
            enter(world, self._way_back(world, catalog, scene))
        else:
            super().process(world, catalog, scene, option)

    def next_scene(self, scene: Spoils, action: Choose, report: Report, lucky: bool) -> AnyScene:
        scene = replace(scene, report=replace(scene.report, gained=scene.report.gained + report.gained))
        if action.verb is Verb.PICK:
            return replace(scene, choice=())
        return replace(scene, loot=scene.loot[: action.index] + scene.loot[action.index + 1 :])

    def _way_back(self, world: World, catalog: Catalog, scene: Spoils) -> AnyScene:
        won = scene.result is BattleResult.VICTORY
        if scene.result is BattleResult.DEFEAT:
            return Epilogue(Ending.DEFEAT)
        if scene.then:
            return Player(world, catalog, scene.then).after_battle(won=won)
        is_last = scene.encounter and catalog.encounters[scene.encounter].kind is EncounterKind.LAST_GENERAL
        return Epilogue(Ending.VICTORY) if won and is_last else Crossroads()
