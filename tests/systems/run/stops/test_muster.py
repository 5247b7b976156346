from components.refusals import Refusal
from components.run import Fight, Muster
from tests.cards import deed, sword, triggered
from tests.stories import Story, enemy, hero, named, story_game

DECK = (*(hero(f"s{ap}", ap, 50) for ap in (10, 40, 20, 30)), named("knife", sword(5)))
FIGHTS = "background road\n" + "action rpg.battle enemies=rat\n" * 2


def mustering(*deck, core="command", fights=True):
    game = story_game(*deck or DECK, fights=fights, enemies=[enemy("rat", 0, 10)], scripts={"introduction": FIGHTS})
    return Story(game, core=core)


def party(story):
    order = (story.scene.fight if isinstance(story.scene, Muster) else story.scene).order
    return {order.deck[place].id for place in order.party}


def test_the_three_strongest_are_suggested_and_there_is_no_room_for_a_fourth():
    story = mustering()
    assert (party(story), story.refusal("enlist", 0)) == ({"s20", "s30", "s40"}, Refusal.PARTY_IS_FULL)
    assert story.refusal("enlist", 4) is Refusal.NOT_NOW


def test_those_who_are_chosen_fight_and_are_suggested_next_time():
    story = mustering().choose("enlist", 1).choose("enlist", 0).go_on()
    assert {each.card.id for each in story.session.battle.view(0).fighters.values()} > {"walker", "s10", "s20", "s30"}
    assert party(story.fight().go_on()) == {"s10", "s20", "s30"}


def test_the_summoner_may_go_alone_but_a_party_without_one_may_not_be_empty():
    alone, spirits = mustering(), mustering(fights=False)
    for place in (1, 2, 3):
        alone.choose("enlist", place)
        spirits.choose("enlist", place)
    assert (alone.fight().shares, spirits.refusal("proceed")) == ({"walker": 1}, Refusal.PARTY_IS_EMPTY)


def test_one_who_fell_cannot_fight_again_before_a_rest():
    moth = hero("moth", 90, 10, triggered("on_appear", "self", deed("destroy")))
    story = mustering(moth, DECK[0]).fight().go_on()
    assert (party(story), story.refusal("enlist", 0)) == ({"s10"}, Refusal.TOO_HURT)


def test_there_is_no_muster_for_the_board_or_with_nobody_to_choose():
    assert isinstance(mustering(core="board").scene, Fight)
    assert isinstance(mustering(DECK[0], fights=False).scene, Fight)
