"""An action kind, a condition, a clash step, a scenario action and two listeners. They work in every core."""

import logging

from game.api import BattleEnd, Fighter, ModApi, Parameters, Run, Victory

SUPPORT_STEP = 6
WARDED_ATK = 5
log = logging.getLogger(__name__)


def register(api: ModApi) -> None:
    # {"action": "dice_damage", "dice": 3}
    text = {"en": "deals {dice} dice of damage to {whom}", "ja": "{whom}に賽{dice}個分の傷を与える"}
    api.add_action_kind("dice_damage", deal_dice_damage, text=text, check=lambda given: need_number(given, "dice", 20))

    # {"condition_type": "even_hp"}
    api.add_condition("even_hp", has_even_hp, text={"en": "its HP is even", "ja": "HPが偶数"})

    api.add_clash_step(SUPPORT_STEP, embolden_the_warded)

    # action dice.wager coins=10
    api.add_scenario_action("dice.wager", wager, check=lambda given: need_number(given, "coins", 1000))

    api.on_battle_end(note_the_end)
    api.on_victory(calm_the_winner)


def need_number(given: Parameters, key: str, most: int) -> None:
    """`spiritboard check` reports a `ValueError` at the file and line of the data that is wrong."""
    if set(given) != {key} or given[key] not in range(1, most + 1):
        raise ValueError(f"it takes one parameter, '{key}', from 1 to {most}")


def deal_dice_damage(actor: Fighter, target: Fighter, parameters: Parameters) -> None:
    target.damage(sum(1 + actor.roll() * 6 // 100 for _ in range(int(parameters["dice"]))))


def has_even_hp(holder: Fighter, opponent: Fighter | None, parameters: Parameters) -> bool:
    return holder.hp % 2 == 0


def embolden_the_warded(fighter: Fighter, opponent: Fighter | None) -> None:
    if "ward" in fighter.statuses:
        fighter.boost(atk=WARDED_ATK)


def wager(run: Run, parameters: Parameters) -> None:
    """Even odds. The script can go on with `if won_wager goto ...`."""
    stake, won = min(run.coins, int(parameters["coins"])), run.roll() < 50
    run.change(coins=stake if won else -stake)
    run.set_flag("won_wager", won)


def note_the_end(end: BattleEnd) -> None:
    log.info("%s in the core '%s', with %d defeated", end.result, end.core, len(end.defeated))


def calm_the_winner(victory: Victory) -> None:
    if victory.core == "dice":
        victory.change(darkness=-1)
