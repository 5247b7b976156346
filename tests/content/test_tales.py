"""The tales, the introduction and the endings of the base game."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from components.battle import BattleResult
from components.definitions import EncounterKind
from components.run import Crossroads, Darkness, Ending, Epilogue, NodeKind, Report, RunOptions
from components.run_actions import Verb
from components.scenario import Answer, Dress, Gamble, Jump, PlanBattle, Say, WriteJournal
from game import simulation
from game.session import Session
from systems.run import run
from systems.run.summoner import SUMMONER, summed
from systems.scenario.library import INTRODUCTION, tales_in
from tests.cards import base_game
from tests.content import wanderer
from tests.content.wanderer import copy, every_way, flags, meet, read_on, set_out, tales_ahead, travel, view

ROOT = Path(__file__).parents[2]
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
MOST_WORDS = 45
TALES = {tale.id: tale for tale in tales_in(base_game())}
SEQUELS = [tale.id for tale in TALES.values() if tale.tale]
SCENARIOS = TALES | base_game().scenarios
LAST_GENERALS = [each.id for each in base_game().encounters.values() if each.kind is EncounterKind.LAST_GENERAL]


@dataclass
class Played:
    """Of one tale."""

    pages: list = field(default_factory=list)
    answers: list = field(default_factory=list)

    def play(self, world):
        """Returns the worlds in which it was over."""
        self.pages += read_on(world)
        ways = list(every_way(world))
        self.answers += ways
        self.pages += [page for way in ways for page in way.pages]
        return [way.world for way in ways if view(way.world).scene == Crossroads()]


def steps_of(scenario, *kinds):
    return [step for step in SCENARIOS[scenario].steps if isinstance(step, kinds)]


def flags_read_by(tale):
    conditions = [TALES[tale].tale, *(step.when for step in steps_of(tale, Jump, Answer))]
    return {clause.name for clauses in conditions for clause in clauses}


def unread(scenario, pages):
    read = [page.passage.words for page in pages]
    return [step.words["en"] for step in steps_of(scenario, Say) if step.words not in read]


def one_for_each_memory(worlds):
    return list({tuple(flags(world).items()): world for world in worlds}.values())


@pytest.fixture(scope="module")
def travels():
    """Two travellers meet each first tale, then each tale that remembers it. Gives those, and where they ended."""
    played, ends = {tale: Played() for tale in TALES}, []
    for traveller in (
        set_out("pilgrim", darkness=50, coins=100, cards=["yurei"], goods=["material/pelt"]),
        set_out("medium", darkness=30, coins=100, cards=["kyubi"]),
    ):
        firsts = [end for tale, met in dict(tales_ahead(traveller)).items() for end in played[tale].play(met)]
        ends += firsts
        for world in one_for_each_memory(firsts):
            for tale in (tale for tale in TALES if flags_read_by(tale) & flags(world).keys()):
                ends += played[tale].play(meet(world, tale))
    return played, one_for_each_memory(ends)


def after_the_deed(travels, sequel):
    firsts = (way.world for tale in TALES if tale not in SEQUELS for way in travels[0][tale].answers)
    return next(world for world in firsts if TALES[sequel].tale[0].name in flags(world))


@pytest.fixture(params=TALES)
def tale(request):
    return request.param


@pytest.fixture
def played(travels, tale):
    return travels[0][tale]


# Tales


def test_there_are_sixteen_and_five_are_sequels():
    assert (len(TALES), len(SEQUELS)) == (16, 5)


def test_a_tale_in_json_is_told_before_the_backdrop_that_it_names():
    shown = {tale: [each for each in steps_of(tale, Dress) if each.part == "backdrop"] for tale in base_game().tales}
    assert (shown["candy_shop"], shown["seventh_jizo"]) == ([Dress("backdrop", "village")], [Dress("backdrop", "tale")])


def test_any_tale_can_come_first_but_a_sequel():
    assert {tale for tale, _ in tales_ahead(set_out("pilgrim"))} == TALES.keys() - SEQUELS


@pytest.mark.parametrize("sequel", SEQUELS)
def test_a_sequel_is_the_likeliest_tale_after_its_deed(travels, sequel):
    assert Counter(tale for tale, _ in tales_ahead(after_the_deed(travels, sequel), 40)).most_common(1)[0][0] == sequel


@pytest.mark.parametrize("sequel", SEQUELS)
def test_a_sequel_closes_its_thread_in_the_journal_unless_a_debt_is_left(travels, sequel):
    ends = [way.world for way in travels[0][sequel].answers if view(way.world).scene == Crossroads()]
    assert {(len(view(end).journal), view(end).journal[0].done or "debt" in flags(end)) for end in ends} == {(1, True)}


def test_every_page_is_read_and_every_answer_given(tale, played):
    given = [way.question.passage.answers[way.option.action.index] for way in played.answers]
    assert unread(tale, played.pages) == []
    assert [step.words["en"] for step in steps_of(tale, Answer) if step.words not in given] == []


def test_no_label_is_left_with_nothing_that_leads_to_it(tale):
    targets = {step.label for step in steps_of(tale, Answer, Jump, Gamble)}
    targets |= {step.plan.scene for step in steps_of(tale, PlanBattle)}
    assert [label for label in TALES[tale].labels if label not in targets and not label.startswith("outcome")] == []


def held(now):
    return Counter([*(card.id for card in now.deck), *now.charms])


def came_true(change, before, after):
    pack = Counter(dict(before.inventory))
    pack.update(dict(change.stow))
    return (
        after.darkness - before.darkness == change.darkness
        and after.candles.lit - before.candles.lit == change.candles
        and after.coins - before.coins == change.coins
        and held(after) - held(before) == Counter(card.id for card in change.gain)
        and (held(before) - held(after)).total() == change.confiscate
        and dict(after.inventory) == +pack
        and after.hero.wounds == (0 if change.mend else before.hero.wounds)
    )


def test_an_answer_does_what_its_stakes_say_and_each_side_comes_up(played):
    shown, happened = set(), set()
    for way in played.answers:
        option, label = way.option, way.question.passage.answers[way.option.action.index]["en"]
        sides = {"hoped": option.change, "feared": option.otherwise}
        if way.result:
            won = summed(option.change, option.change.prize)
            sides = {BattleResult.VICTORY: won, BattleResult.ESCAPED: option.change}
        true = {side for side, change in sides.items() if change and came_true(change, way.question, view(way.world))}
        assert len(true) == 1 and way.result in (None, *true), label
        assert bool(option.change.fight) == bool(way.result), label
        shown |= {(label, side) for side, change in sides.items() if change}
        happened.add((label, *true))
    assert happened == shown


def test_nothing_changes_before_the_first_question(played):
    first_question = played.pages[: played.pages.index(played.answers[0].question) + 1]
    assert {page.scene.report for page in first_question} == {Report()}


def is_free(option):
    change = option.change
    harmless = change.darkness <= 0 <= min(change.candles, change.coins, *(count for _, count in change.stow))
    return harmless and not (option.refusal or option.otherwise or change.fight or change.confiscate)


def test_every_question_has_an_answer_that_costs_nothing_and_needs_nothing(tale, played):
    unconditional = [step.words for step in steps_of(tale, Answer) if not step.when]
    for question in (way.question for way in played.answers):
        free = [question.passage.answers[option.action.index] for option in question.choices if is_free(option)]
        assert any(words in unconditional for words in free), question.passage.words["en"]


def test_an_answer_has_at_most_three_stakes(played):
    for option in (way.option for way in played.answers):
        for change in filter(None, (option.change, option.otherwise, option.change.prize)):
            stakes = (change.darkness, change.candles, change.coins, change.confiscate, change.mend)
            assert sum(map(bool, stakes)) + len(change.gain) + len(change.stow) <= 3


@pytest.mark.parametrize("fought", [tale for tale in TALES if steps_of(tale, PlanBattle)])
def test_a_fight_is_played_in_its_core_and_the_tale_goes_on(travels, fought):
    (plan,) = (step.plan for step in steps_of(fought, PlanBattle))
    won = next(way for way in travels[0][fought].answers if way.result is BattleResult.VICTORY)
    world = set_out("pilgrim", candles=10)
    if fought in SEQUELS:
        world = after_the_deed(travels, fought)
    read_on(world := meet(world, fought))
    run.apply(world, base_game(), won.option.action)
    read_on(world)
    session = Session(base_game(), world)
    assert (session.core.id, session.order.enemies) == (plan.core, plan.enemies)
    while session.battle:
        simulation.step(session, "novice")
    result = view(world).scene.result
    pages = read_on(world)
    assert view(world).scene == (Epilogue(Ending.DEFEAT, told=True) if result is BattleResult.DEFEAT else Crossroads())
    assert (pages[-1].passage == won.pages[-1].passage) == (result is BattleResult.VICTORY)


def test_each_scripted_tale_has_a_look_of_its_own(travels):
    firsts = [played.pages[0].scene for tale, played in travels[0].items() if tale not in base_game().tales]
    assert len({(scene.backdrop, scene.figure) for scene in firsts}) == len(firsts) == 12


def test_no_tale_is_named_in_python():
    named = re.compile(f"""["']({"|".join(TALES)})["']""")
    sources = [path for folder in ("components", "systems", "game") for path in (ROOT / folder).rglob("*.py")]
    sources = [path for path in sources if path.parent.name != "posing"]  # it only stages screenshots
    assert sources and [path for path in sources if named.search(path.read_text(encoding="utf-8"))] == []


# The introduction and the endings


def test_each_summoner_is_introduced_in_words_of_their_own_and_nothing_changes():
    told = []
    for summoner in base_game().summoners:
        world = run.start(base_game(), RunOptions(1, summoner, 12))
        told.append(read_on(world))
        assert view(world).scene == Crossroads() and view(world).notices == ()
    pages = [page for pages in told for page in pages]
    assert len({pages[1].passage.words["en"] for pages in told}) == len(told)
    assert unread(INTRODUCTION, pages) == []
    assert {(page.scene.report, page.notices) for page in pages} == {(Report(), ())}


def ending_of(world, ending, *, darkness=94, floor=12, general=LAST_GENERALS[0]):
    """Its pages, after the last general's fight or one grave too many."""
    (world := copy(world)).set(SUMMONER, Darkness(darkness))
    if ending is Ending.FALLEN:
        travel(world, NodeKind.GRAVEYARD, floor)
        run.apply(world, base_game(), next(each.action for each in view(world).choices if each.action.verb is Verb.DIG))
    else:
        read_on(travel(world, NodeKind.GENERAL, floor, general))
        wanderer.end_fight(world, BattleResult(ending.value))
    pages = read_on(world)
    assert view(world).scene == Epilogue(ending, told=True)
    return pages


def last_words(pages):
    return pages[-1].passage.words["en"]


@pytest.mark.parametrize("ending", [Ending.VICTORY, Ending.DEFEAT])
@pytest.mark.parametrize("general", LAST_GENERALS)
def test_an_ending_turns_at_30_and_70_darkness(ending, general):
    world = set_out("pilgrim")
    told = [last_words(ending_of(world, ending, darkness=each, general=general)) for each in (0, 29, 30, 69, 70, 94)]
    assert told[::2] == told[1::2] and len(set(told)) == 3


@pytest.mark.parametrize(("darkness", "backdrop"), [(69, "victory"), (70, "victory_dark")])
def test_the_darkest_victory_has_its_own_picture(darkness, backdrop):
    pages = ending_of(set_out("pilgrim"), Ending.VICTORY, darkness=darkness)
    assert {page.scene.backdrop for page in pages} == {backdrop}


def test_the_fallen_ending_turns_at_floors_6_and_10():
    world = set_out("pilgrim")
    told = [last_words(ending_of(world, Ending.FALLEN, floor=floor)) for floor in (2, 5, 6, 9, 10, 11)]
    assert told[::2] == told[1::2] and len(set(told)) == 3


@pytest.mark.parametrize("ending", Ending)
def test_every_page_of_an_ending_is_earned_by_some_run(travels, ending):
    ways = [{"floor": 2}, {"floor": 6}] if ending is Ending.FALLEN else [{"darkness": 0}, {"darkness": 50}]
    pages = [page for way in ways for page in ending_of(set_out("pilgrim"), ending, **way)]
    pages += [page for world in travels[1] for page in ending_of(world, ending)]
    assert unread(ending.value, pages) == []
    assert steps_of(ending.value, Answer) == []


def test_every_deed_that_is_marked_is_remembered(travels):
    conditions = [step.when for name in SCENARIOS for step in steps_of(name, Jump, Answer)]
    read = {clause.name for clauses in [*conditions, *(tale.tale for tale in TALES.values())] for clause in clauses}
    assert {flag for world in travels[1] for flag in flags(world)} - read == set()


# Words


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_line_is_short_and_in_both_languages(scenario):
    texts = [step.words for step in steps_of(scenario, Say, Answer)]
    texts += [step.speaker for step in steps_of(scenario, Say) if step.speaker]
    texts += [step.value for step in steps_of(scenario, Dress) if step.part == "title"]
    entries = [name for step in steps_of(scenario, WriteJournal) for name in (step.quest, step.tag)]
    entries += [name for step in steps_of(scenario, PlanBattle) for name in (step.plan.quest, step.plan.tag)]
    tables = base_game().texts
    texts += [{code: tables[code][f"journal.{name}"] for code in ("en", "ja")} for name in entries if name]
    assert [text for text in texts if JAPANESE.search(text["en"]) or not JAPANESE.search(text.get("ja", ""))] == []
    assert [text["en"] for text in texts if len(text["en"].split()) > MOST_WORDS] == []
