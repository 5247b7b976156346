"""An example code mod: a battle core of its own, and one of each smaller thing that a mod can add.

pip install ./dice_duel
spiritboard mod enable dice_duel --trust
spiritboard sim encounter village:wolf --core dice
"""

from game.api import ModApi

# Relative, so that the folder also works when it is copied into plugins/.
from . import extras
from .duel import DuelCore


def register(api: ModApi) -> None:
    # With no `screen`, the game shows the view as text and a button for each legal action.
    api.add_core("dice", DuelCore(), title={"en": "Dice", "ja": "賽"}, takes_party=True)
    extras.register(api)
