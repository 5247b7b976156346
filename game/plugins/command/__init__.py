"""The `command` core: each member takes one action a round, chosen from a menu."""

from game.api import ModApi, PartyCore, Style


def register(api: ModApi) -> None:
    api.add_core(
        "command",
        PartyCore(Style(basics=("attack", "defend"), may_flee=True)),
        title={"en": "Command", "ja": "采配"},
        takes_party=True,
        screen=f"{__name__}.screen:CommandScreen",
        aliases=["ff_battle"],
    )
