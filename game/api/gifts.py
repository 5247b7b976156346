"""What a code mod can give the summoner. It is gathered first and given at once, so a mod that raises gives nothing."""

from components.definitions import Catalog
from components.run import Change
from components.terms import CardCopy
from systems.run.summoner import summed


class Gifts:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.given = Change()

    def add_card(self, card: str) -> None:
        """To the deck, and so to those who can be in the party. A charm is worn."""
        if card not in self.catalog.cards:
            raise ValueError(f"no card has the id '{card}'")
        self.given = summed(self.given, Change(gain=(CardCopy(card),)))

    def add_item(self, item: str, count: int = 1) -> None:
        """Goods or a card, to the inventory."""
        if item not in self.catalog.goods and item not in self.catalog.cards:
            raise ValueError(f"no goods and no card has the id '{item}'")
        self.given = summed(self.given, Change(stow=((item, int(count)),)))

    def change(self, *, darkness: int = 0, candles: int = 0, coins: int = 0) -> None:
        self.given = summed(self.given, Change(int(darkness), int(candles), int(coins)))
