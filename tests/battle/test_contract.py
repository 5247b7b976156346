"""What every core must do: our three, and one from a package of its own."""

import functools

import pytest

from components.battle import FightEnded
from components.board_events import Attacked, Moved, TurnBegan
from components.refusals import Refusal
from components.run import Spoils
from components.terms import OPPONENT, PLAYER
from game.mods.installed import with_code_mods
from systems.system import RefusedError
from tests.cards import charm, deed, triggered
from tests.stories import Story, afflict, enemy, hero, laid, named, reloaded, rulebook, story_game, with_code

LOOT = [{"item_id": "material/pelt", "min_count": 1, "max_count": 9}, {"item_id": "coins", "max_count": 50}]
WOLF = enemy("wolf", 10, 40, level=2, exp=12, loot=LOOT)
CHAMPION, WEAKLING, POST = hero("champion", 30, 500), hero("weakling", 0, 10), hero("post", 0, 500)


@functools.cache
def cornered():
    """No flight succeeds."""
    return laid(rulebook(), {"tuning.json": {"party": {"flee_chance": 0, "flee_gain": 0}}})[0]


@pytest.fixture(params=["board", "command", "cards", "dice"])
def core(request):
    return request.param


@pytest.fixture
def meet(core, dice_duel, tmp_path):
    """Begins a fight of a party with no summoner against a wolf."""
    installed, _ = with_code_mods(cornered(), tmp_path, ["dice_duel"])

    def begin(*deck, wolf=WOLF, code=None, core=core, seed=1):
        game = story_game(*deck, fights=False, enemies=[wolf], over=with_code(installed, code) if code else installed)
        story = Story(game, "wolf", core=core, seed=seed)
        assert story.session.core.id == core
        return story

    return begin


@pytest.mark.parametrize("agent", ["random", "novice"])
def test_it_plays_itself_to_an_end(meet, agent):
    assert isinstance(meet(CHAMPION, WEAKLING).fight(agent).scene, Spoils)


@pytest.mark.parametrize(("member", "result"), [(CHAMPION, "victory"), (WEAKLING, "defeat")])
def test_the_end_is_told_once_in_the_last_event_and_once_to_each_listener(meet, core, member, result):
    ends, victories = [], []

    def listen(api):
        api.on_battle_end(ends.append)
        api.on_victory(victories.append)

    story = meet(member, code=listen, wolf=WOLF | {"ap": 10 if result == "victory" else 40})
    while story.session.battle.outcome is None:
        story.step()
    assert story.seen(FightEnded) == story.events[-1:] == [FightEnded(result)]
    assert story.session.battle.legal_actions() == []
    story.session.leave_battle()
    with pytest.raises(RefusedError):
        story.session.leave_battle()
    defeated = ["wolf"] * (result == "victory")
    assert [(end.result, end.core, [foe.id for foe in end.defeated]) for end in ends] == [(result, core, defeated)]
    assert len(victories) == len(defeated)


@pytest.mark.parametrize("seed", range(2))
def test_a_victory_gives_the_same_rewards_as_in_any_other(meet, seed):
    story, other = meet(CHAMPION, seed=seed).fight(), meet(CHAMPION, seed=seed, core="command").fight()
    assert story.shares == {"champion": 24}
    assert (story.view.inventory, story.view.coins) == (other.view.inventory, other.view.coins)
    assert story.view.coins > 0 < dict(story.view.inventory)["material/pelt"]


def test_a_defeat_gives_nothing(meet):
    story = meet(WEAKLING, wolf=WOLF | {"ap": 40}).fight()
    assert (story.scene.result, story.shares, story.view.inventory, story.view.coins) == ("defeat", {}, (), 0)


def turns_until_the_wolf_stirs(story):
    for _ in range(100):
        is_wolfs_turn, events = story.session.battle.acting == OPPONENT, story.step()
        if is_wolfs_turn and any(isinstance(event, Attacked | Moved) for event in events):
            return sum(turn.seat == OPPONENT for turn in story.seen(TurnBegan)) - 1
    return None


@pytest.mark.parametrize(("duration", "lost"), [(1, 1), (2, 2), (None, 3), (5, 5)])
def test_a_stun_of_n_costs_exactly_n_turns(meet, duration, lost):
    def wolf_under(*deeds):
        return meet(POST, named("bell", charm(triggered("on_opening", "enemies", *deeds))), wolf=WOLF | {"ap": 30})

    assert turns_until_the_wolf_stirs(wolf_under(deed("shield", 1))) == 0
    assert turns_until_the_wolf_stirs(wolf_under(afflict("stun", duration))) == lost


def test_it_runs_an_action_kind_that_a_mod_added(meet):
    def add(api):
        api.add_action_kind("smite", lambda actor, target, given: target.damage(given["by"] * actor.level), text="")

    def wolf_hp_after(power):
        def note(api):
            add(api)
            api.add_action_kind("note", lambda actor, target, given: seen.append(target.hp), text="")

        seen, skill = [], triggered("on_turn_end", "enemies", deed("smite", by=power), deed("note"))
        story = meet(POST, named("bell", charm(skill)), code=note)
        while not seen:
            story.step()
        return seen[0]

    assert (wolf_hp_after(7), wolf_hp_after(25)) == (33, 15)


def test_it_resumes_after_every_action_to_the_same_state(meet):
    deck = (CHAMPION | {"ap": 10}, hero("biter", 10, 30, triggered("on_hit", "opponent", afflict("poison"))))
    unbroken, resumed = meet(*deck), meet(*deck)
    while unbroken.session.battle:
        assert resumed.step("random") == unbroken.step("random")
        resumed.session = reloaded(resumed.session)
        assert resumed.session.state_hash() == unbroken.session.state_hash()
    assert resumed.view == unbroken.view


def test_looking_asking_and_refused_actions_change_nothing(meet):
    session = meet(CHAMPION).session
    battle, before = session.battle, session.state_hash()
    assert str(battle.view(PLAYER))
    action = battle.suggest("novice", 5)
    assert action in battle.legal_actions()
    with pytest.raises(RefusedError) as refused:
        session.act(OPPONENT, action)
    assert (refused.value.refusal, session.state_hash()) == (Refusal.NOT_YOUR_TURN, before)


def test_a_command_is_taken_back_with_its_line_of_the_log_or_the_core_says_it_cannot(meet, core):
    story = meet(CHAMPION, POST, wolf=WOLF | {"hp": 900})
    session = story.session
    if core == "dice":
        story.step()
        with pytest.raises(RefusedError, match=Refusal.CORE_HAS_NO_UNDO):
            session.undo(PLAYER)
        return
    while session.undo_refusal(PLAYER):
        before = session.state_hash(), list(session.log.steps)
        story.step()
    session.undo(PLAYER)
    assert (session.state_hash(), session.log.steps) == before
