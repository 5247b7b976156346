"""Every shipped curse reads well, and changes a real run."""

import pytest
from msgspec.structs import replace

from components.battle import BattleOutcome, BattleResult
from components.board_events import SkillFired
from components.definitions import EncounterKind
from components.run import BattlePlan, Fight
from game.ai.agents import ROAD_AGENTS
from game.session import Session
from game.simulation import Walker, step
from game.text.curse_text import describe_curse, describe_unlock
from game.text.translator import Translator
from systems.run import run
from systems.run.curses import curse_levels, cursed
from tests.cards import base_game
from tests.content.test_rules_text import RAW

GAME = base_game()
CURSES = list(GAME.curses.values())
CORES = ("board", "command", "cards")
SEEDS = range(12)


def road_of(level, seed):
    """All that the summoner has and is offered, in a run whose fights are won for it."""
    catalog = cursed(GAME, level)
    world = run.start(catalog, Walker(curse=level).options(GAME, seed))
    while (view := run.view(world, catalog)).choices or isinstance(view.scene, Fight):
        yield view.choices, view.deck, view.charms, view.candles, view.darkness
        if isinstance(view.scene, Fight):
            run.end_fight(world, catalog, BattleOutcome(BattleResult.VICTORY, view.candles.lit))
        else:
            run.apply(world, catalog, ROAD_AGENTS["novice"](catalog, view, seed))


def fight_of(level, foe, core, seed):
    """What happens, without the mere announcement of a skill."""
    session = Session.skirmish(GAME, Walker(curse=level).options(GAME, seed), BattlePlan(foe, core=core))
    while session.battle.outcome is None:
        yield [event for event in step(session, "novice") if not isinstance(event, SkillFired)]


def differ(one, another):
    return any(a != b for a, b in zip(one, another, strict=False))


def test_there_are_ten_levels_and_two_summoners_to_earn():
    assert curse_levels(GAME) == list(range(1, 11))
    assert [bool(summoner.unlock) for summoner in GAME.summoners.values()] == [False, True, True]


def test_the_same_level_gives_the_same_run():
    assert list(road_of(6, 1)) == list(road_of(6, 1))
    assert list(fight_of(4, "grave_warden", "cards", 1)) == list(fight_of(4, "grave_warden", "cards", 1))


@pytest.mark.parametrize("level", [curse.level for curse in CURSES if not curse.foes])
def test_each_curse_of_the_road_changes_a_run(level):
    assert any(differ(road_of(level - 1, seed), road_of(level, seed)) for seed in SEEDS)


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("curse", [curse for curse in CURSES if curse.foes], ids=lambda curse: curse.id)
def test_each_curse_of_the_foes_changes_a_fight_in_every_core(curse, core):
    kinds = EncounterKind if core == "board" and curse.road.ox_sooner else curse.foes[0].kinds
    foes = [foe.id for foe in GAME.encounters.values() if foe.kind in kinds]
    fights = [(foes[seed % len(foes)], core, seed) for seed in SEEDS]
    assert any(differ(fight_of(curse.level - 1, *fight), fight_of(curse.level, *fight)) for fight in fights)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_curses_and_summoners_have_clean_words(language):
    tr, summoners = Translator(GAME.texts, language), GAME.summoners.values()
    words = [summoner.about[language] for summoner in summoners]
    words += [describe_unlock(tr, summoner) for summoner in summoners if summoner.unlock]
    for curse in CURSES:
        rules = describe_curse(tr, GAME, curse)
        assert rules
        words += [curse.name[language], curse.flavour[language], *rules]
    assert [each for each in words if not each or RAW.search(each)] == []
    assert language == "en" or [each for each in words if any("a" <= letter <= "z" for letter in each)] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_figure_that_a_curse_can_have_is_in_its_text(language):
    road = type(CURSES[0].road)(**{name: 11 + n for n, name in enumerate(CURSES[0].road.__struct_fields__)})
    foes = replace(next(curse for curse in CURSES if curse.foes).foes[0], start_mana=41, income=42)
    curse = replace(CURSES[0], road=road, start=replace(CURSES[0].start, darkness=31, candles_out=32), foes=(foes,))
    text = " ".join(describe_curse(Translator(GAME.texts, language), GAME, curse))
    figures = [*range(11, 11 + len(road.__struct_fields__)), 31, 32, 41, 42]
    assert [figure for figure in figures if str(figure) not in text] == []


@pytest.mark.parametrize(
    ("language", "kinds", "who"),
    [
        ("en", ("opponent", "middle_general", "last_general", "officer"), "Opponents, generals and officers "),
        ("ja", ("opponent", "middle_general", "last_general", "officer"), "道中の相手、大将、役人は"),
        ("en", ("opponent", "officer"), "Opponents and officers "),
        ("ja", ("opponent", "officer"), "道中の相手と役人は"),
    ],
)
def test_the_foes_that_a_curse_touches_are_listed_as_a_person_would(language, kinds, who):
    curse = next(curse for curse in CURSES if curse.foes)
    foes = replace(curse.foes[0], kinds=tuple(map(EncounterKind, kinds)))
    assert describe_curse(Translator(GAME.texts, language), GAME, replace(curse, foes=(foes,)))[-1].startswith(who)
