"""The action kind `formula`: damage by an expression such as `a.atk * 2 - b.level`."""

from game.api import Fighter, ModApi, Parameters, evaluate

FIGURES = ("atk", "hp", "max_hp", "level")
MOST_DAMAGE = 100_000


def register(api: ModApi) -> None:
    text = {"en": "deals damage to {whom} equal to {formula}", "ja": "{whom}に（{formula}）の傷を与える"}
    api.add_action_kind("formula", _deal, text=text, check=_check)


def _deal(actor: Fighter, target: Fighter, parameters: Parameters) -> None:
    sides = {"a": actor, "b": target}
    figures = {f"{side}.{figure}": getattr(fighter, figure) for side, fighter in sides.items() for figure in FIGURES}
    target.damage(min(MOST_DAMAGE, evaluate(str(parameters["formula"]), figures)))


def _check(parameters: Parameters) -> None:
    if set(parameters) != {"formula"}:
        raise ValueError("the action 'formula' takes one parameter, 'formula', such as \"a.atk * 2 - b.level\"")
    evaluate(str(parameters["formula"]), {f"{side}.{figure}": 1 for side in "ab" for figure in FIGURES})
