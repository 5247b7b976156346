"""Cheap play that gets far: every choice is random, and the opponent soon gives up."""

from msgspec.structs import replace

from components.board_actions import Concede
from components.definitions import Catalog
from components.run import FLOOR_RANGE, RunOptions
from components.terms import OPPONENT, ClashRule, StalemateRule, Switches
from game.ai.agents import ROAD_AGENTS
from game.session import Session, standard_options
from systems.dice import Stream, derive_seed
from systems.run.curses import curse_levels

CORES = ("board", "command", "cards")


def any_options(catalog: Catalog, seed: int) -> RunOptions:
    """Any summoner and curse. One run in two also has another length, other switches or another core."""
    dice = Stream(derive_seed(seed, "options"))
    options = replace(
        standard_options(catalog, seed),
        summoner=dice.choice(list(catalog.summoners)),
        curse=dice.choice([0, *curse_levels(catalog)]),
    )
    if dice.below(2):
        return options
    switches = Switches(dice.choice([None, *ClashRule]), dice.choice([None, *StalemateRule]))
    return replace(options, floors=dice.choice(FLOOR_RANGE), switches=switches, core=dice.choice(CORES))


def road_choice(session: Session):
    return ROAD_AGENTS["random"](session.catalog, session.view(), session.agent_seed())


def fight_on(session: Session, patience: int) -> None:
    """One action of whoever is to act. Where it may, the opponent concedes once in `patience` times."""
    battle = session.battle
    gives_up = battle.acting == OPPONENT and Stream(session.agent_seed() + 1).below(patience) == 0
    if gives_up and Concede() in battle.legal_actions():
        session.act(OPPONENT, Concede())
    else:
        session.act(battle.acting, session.suggest("random"))


def step(session: Session, patience: int = 4) -> None:
    """What it does follows from the state alone, so a resumed run goes the same way."""
    if session.battle is None:
        session.choose(road_choice(session))
    elif session.battle.outcome:
        session.leave_battle()
    else:
        fight_on(session, patience)
