"""The `cards` core: each member spends action points on a few action cards, each once a round."""

from game.api import ModApi, PartyCore, Style


def register(api: ModApi) -> None:
    api.add_core(
        "cards",
        PartyCore(Style(basics=("attack", "quick_blow", "guard"), points=3)),
        title={"en": "Cards", "ja": "手札"},
        takes_party=True,
        screen=f"{__name__}.screen:CardsScreen",
        aliases=["card_battle"],
    )
