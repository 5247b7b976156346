"""Every command and action of a script, played."""

import pytest

from components.party_actions import GiveUp, Means, Order
from components.refusals import Refusal
from components.run import UNNAMED_FIGHT, Change, Crossroads, Ending, Epilogue, Notice, Quest, Spoils
from components.terms import PLAYER, CardCopy
from tests.cards import sword
from tests.journey import Journey
from tests.stories import Story, enemy, hero, named, reloaded, story_game

DECK = (*[hero("a", 30, 200)] * 12, named("knife", sword(5)))
WOLF = enemy("wolf", 5, 20, level=2, exp=12)


def game_of(script, **others):
    return story_game(*DECK, coins=30, enemies=[WOLF], scripts={"introduction": script, **others})


def telling(script, *, core="command", seed=1, **others):
    return Story(game_of(script, **others), core=core, seed=seed)


def test_pages_are_turned_one_by_one_and_keep_their_dressing():
    story = telling("""
        # A comment.
        background shrine
        title The Gate
          ja: 門
        music battle
        figure midwife
        text It rains.
          ja: 雨だ。
        figure none
        say Midwife: Go home: now.
        """)
    assert (story.view.passage.words, story.scene.figure) == ({"en": "It rains.", "ja": "雨だ。"}, "midwife")
    scene = story.go_on().scene
    assert (story.view.passage.speaker, story.words) == ({"en": "Midwife"}, "Go home: now.")
    assert (scene.backdrop, scene.title["ja"], scene.music, scene.figure) == ("shrine", "門", "battle", "")
    assert story.go_on().scene == Crossroads()


FORK = """
    text Which way?
    choice Left -> left
    choice Secret -> left if knows
    choice Right -> right
    label left
    text A well.
    end
    label right
    set knows
    switch_scene introduction
    """


def test_a_choice_leads_to_its_label_and_shows_only_if_its_condition_holds():
    story = telling(FORK)
    assert (story.answers, story.refusal("answer", 1), story.refusal("proceed")) == (
        ["Left", "Right"],
        *["not_now"] * 2,
    )
    assert story.answer("Right").answers == ["Left", "Secret", "Right"]
    assert (story.answer("Secret").words, story.go_on().scene) == ("A well.", Crossroads())


@pytest.mark.parametrize(
    ("before", "condition", "holds"),
    [
        ("set bell", "bell", True),
        ("set bell\nclear bell", "bell", False),
        ("set bell", "not bell", False),
        ("set n = 2\nadd n\nadd n -5", "n == -2", True),
        ("set n 2", "n > 2", False),
        ("", "coins >= 30 and candles == 10 and darkness < 1 and floor == 0", True),
        ("", "coins >= 30 and darkness > 0", False),
        ("", "has knife", True),
        ("", "has a > 12", False),
        ("action run.change item=salve count=3", "has salve == 3", True),
        ("action run.change item=salve count=-3", "not has salve", True),
    ],
)
def test_conditions(before, condition, holds):
    assert telling(f"{before}\nif {condition} goto yes\ntext No.\nlabel yes\ntext Yes.").words == ("No.", "Yes.")[holds]


def test_chance_falls_as_often_as_it_says():
    game = game_of("chance 25% goto yes\ntext No.\nlabel yes\ntext Yes.")
    assert 12 < [Story(game, seed=seed).words for seed in range(100)].count("Yes.") < 38


def test_a_change_is_made_once_and_reported_on_the_next_page_alone():
    story = telling("action run.change darkness=5 candles=-2 coins=-10 card=knife lose_cards=2\ntext Ah.\ntext So.")
    report, view = story.scene.report, story.view
    assert (report.darkness, report.candles, report.coins, report.gained) == (5, -2, -10, (CardCopy("knife"),))
    assert (view.darkness, view.candles.lit, view.coins, len(view.deck)) == (5, 8, 20, 12)
    assert (story.go_on().scene.report.coins, story.view.coins) == (0, 20)


@pytest.mark.parametrize(
    ("line", "ending"), [("run.end ending=victory", Ending.VICTORY), ("run.change darkness=100", Ending.FALLEN)]
)
def test_a_script_can_end_the_run_and_the_ending_is_told_to_its_end(line, ending):
    closing = "text The end.\naction rpg.battle enemies=wolf\naction run.end ending=defeat"
    story = telling(f"action {line}\ntext Never.", **{ending.value: closing})
    assert (story.words, story.session.ending) == ("The end.", None)
    assert story.go_on().scene == Epilogue(ending, told=True)


def test_the_journal_notes_each_thing_once():
    add = "action journal.add quest_id=bell new_tag=heard\n"
    story = telling(f"entry bell The Bell\n{add}text 1\n{add}text 2\naction journal.complete quest_id=bell\ntext 3")
    assert (story.view.notices, story.go_on().view.notices) == ((Notice("journal", "heard"),), ())
    assert story.go_on().view.journal == (Quest("bell", ("heard",), done=True),)
    assert story.view.notices == (Notice("journal_done", "bell"),)
    assert story.session.catalog.texts["en"]["journal.bell"] == "The Bell"


WOLVES = """
    background village
    action battle.init scene=shrine_gate enemies=wolf,wolf quest_id=lost_bell new_tag=wolves_at_the_gate
    switch_scene Battle
    end
    """


def test_a_battle_has_the_background_that_was_showing_and_victory_leads_to_its_scene():
    story = telling(WOLVES, shrine_gate="text The gate.")
    assert story.view.notices == (Notice("journal", "wolves_at_the_gate"),)
    assert story.view.journal == (Quest("lost_bell", ("wolves_at_the_gate",)),)
    order = story.go_on().session.order
    assert (order.enemies, order.backdrop) == (("wolf", "wolf"), "village")
    assert (sum(gain.share for gain in story.fight().scene.gains), story.go_on().words) == (48, "The gate.")


AMBUSH = """
    background road
    action rpg.battle enemies=wolf win_flag=wolf_dead
    if wolf_dead goto won
    if escaped goto ran
    text Never.
    label won
    text Won.
    end
    label ran
    text Ran.
    """


def flee(story):
    while story.session.battle.outcome is None:
        ways = [each for each in story.session.battle.legal_actions() if isinstance(each, Order)]
        story.session.act(PLAYER, next(each for each in ways if each.means is Means.FLEE))
    return story.fight()


def test_only_a_victory_sets_the_flag_and_a_defeat_leads_only_to_the_ending():
    won, ran, lost = telling(AMBUSH).fight(), flee(telling(AMBUSH).go_on()), telling(AMBUSH).go_on()
    lost.session.act(PLAYER, GiveUp())
    assert (won.go_on().words, ran.shares, ran.go_on().words) == ("Won.", {}, "Ran.")
    assert lost.fight().go_on().scene == Epilogue(Ending.DEFEAT, told=True)


def test_a_battle_in_a_tale_returns_to_the_same_place_on_the_map():
    journey = Journey("tale", deck=["a"], game=game_of("end", wolves="tale\naction rpg.battle enemies=wolf"))
    trail = journey.view.trail
    assert (journey.win().choose("proceed").scene, journey.view.trail) == (Crossroads(), trail)


def test_the_core_that_is_set_holds_for_later_battles_that_name_none():
    story = telling(
        "background road\naction battle.set_core core=card_battle\naction rpg.battle enemies=wolf\n"
        "action rpg.battle enemies=wolf core=ff_battle\naction rpg.battle enemies=wolf"
    )
    orders = [story.go_on().session.order] + [story.fight().go_on().go_on().session.order for _ in range(2)]
    assert [order.core for order in orders] == ["cards", "command", "cards"]
    assert len({order.seed for order in orders}) == 3


BARGAIN = """
    background road
    text Well?
    choice Pay -> pay
    choice Overpay -> overpay
    choice Bleed -> bleed
    choice Gamble -> gamble
    label pay
    action run.change coins=-20
    text Thank you.
    action run.change card=knife
    action rpg.battle enemies=wolf
    action run.change coins=500
    end
    label overpay
    action run.change coins=-31
    end
    label bleed
    action run.change candles=-10
    end
    label gamble
    chance 30 goto lucky
    action run.change darkness=100
    label lucky
    action run.change coins=9
    """


def test_the_stakes_of_an_answer_are_shown_first_and_looking_changes_nothing():
    story = telling(BARGAIN)
    before = story.session.state_hash()
    paid = Change(coins=-20, gain=(CardCopy("knife"),), fight=UNNAMED_FIGHT, prize=Change(coins=500))
    assert story.stakes("Pay").change == paid
    gamble = story.stakes("Gamble")
    assert (gamble.chance, gamble.change, gamble.otherwise.darkness, gamble.fatal) == (30, Change(coins=9), 100, True)
    assert [story.refusal("answer", index) for index in (1, 2)] == [Refusal.NOT_ENOUGH_COINS, Refusal.LAST_CANDLE]
    assert story.session.state_hash() == before


def test_if_no_answer_can_be_paid_for_the_script_goes_on_past_them():
    story = telling("text Toll.\nchoice Pay -> pay\ntext Begone.\nend\nlabel pay\naction run.change coins=-99")
    assert story.go_on().words == "Begone."


@pytest.mark.parametrize(
    "loop", ["label again\nadd n\nif n > 0 goto again", "label again\nchance 100 goto again", "switch_scene other"]
)
def test_a_loop_that_never_waits_is_stopped_and_the_run_goes_on(loop):
    story = telling(
        f"text Hm.\nchoice Go -> go\nlabel go\n{loop}",
        other="switch_scene back",
        back="chance 0 goto out\nswitch_scene other\nlabel out",
    )
    assert (story.answer("Go").scene, [notice.kind for notice in story.view.notices]) == (Crossroads(), ["stopped"])


def test_it_resumes_at_every_page_and_in_every_fight():
    unbroken, resumed = telling(BARGAIN), telling(BARGAIN)
    for story in (unbroken, resumed):
        story.answer("Pay")
    scenes = set()
    while unbroken.scene != Crossroads():
        scenes.add(type(unbroken.scene))
        resumed.session = reloaded(resumed.session)
        assert (resumed.view, resumed.step()) == (unbroken.view, unbroken.step())
    assert (resumed.session.state_hash(), Spoils in scenes) == (unbroken.session.state_hash(), True)
    assert resumed.view.coins == 510


SAVED_IN = "text One.\nlabel inn\ntext Two.\naction run.change coins=5\ntext Three."


@pytest.mark.parametrize(
    ("edited", "pages"),
    [
        (f"text Zero.\ntext Half.\n{SAVED_IN}", ["Three."]),
        (SAVED_IN.replace("Three.", "Drei.\ntext Vier."), ["Drei.", "Vier."]),
        (SAVED_IN.replace("text Two.", "text Two.\nmusic map"), ["Three."]),
        (SAVED_IN.replace("inn", "tavern"), []),
        ("text One.\nlabel inn\ntext Two.", []),
    ],
)
def test_a_script_edited_since_the_save_shows_no_blank_page_and_gives_nothing_twice(edited, pages):
    story, read = telling(SAVED_IN).go_on().go_on(), []
    story.session = reloaded(story.session, game_of(edited))
    while story.scene != Crossroads():
        read.append(story.words)
        story.go_on()
    assert (read, story.view.coins) == (pages, 35)


def test_a_battle_that_was_escaped_can_be_begun_again():
    story = telling(
        "background road\naction battle.init enemies=wolf scene=won\nlabel again\nswitch_scene Battle\n"
        "text It follows.\ngoto again\nlabel won\ntext Won."
    )
    assert flee(story.go_on()).go_on().words == "It follows."
    assert story.go_on().fight().go_on().words == "Won."


@pytest.mark.parametrize(("ending", "warned"), [("defeat", True), ("fallen", True), ("victory", False)])
def test_an_answer_that_can_lose_the_run_is_known_beforehand(ending, warned):
    story = telling(
        f"text Hm.\nchoice Go -> go\nchoice Stay -> stay\nlabel go\nchance 90 goto stay\n"
        f"action run.end ending={ending}\nlabel stay\ntext Still here."
    )
    assert (story.stakes("Go").gives_up, story.stakes("Stay").gives_up) == (warned, False)


@pytest.mark.parametrize(("held", "refusal"), [(1, Refusal.NOT_IN_THE_PACK), (2, None)])
def test_an_answer_cannot_be_paid_with_goods_that_are_not_there(held, refusal):
    story = telling(
        f"action run.change item=material/pelt count={held}\ntext Hm.\nchoice Sell -> sell\nchoice No -> no\n"
        "label sell\naction run.change item=material/pelt count=-2 coins=50\nlabel no\ntext Well."
    )
    assert story.stakes("Sell").refusal is refusal
