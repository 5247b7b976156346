"""The ids that one entry names, each resolved to something that is loaded."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from components.definitions import COINS, CardKind, LootEntry
from game.mods.fields import Field
from game.mods.media import read_backdrop, read_figure
from game.mods.namespace import Namespace
from game.mods.problems import Errors

BOOKKEEPING = ("patch", "formerly")
MOST_LOOTED_COPIES = 5


class References:
    """Resolves what the entry itself gives. What a patch leaves alone was resolved when it was first read."""

    def __init__(self, field: Field, namespace: Namespace, *, pictures: bool = True) -> None:
        self.field, self.namespace, self.errors = field, namespace, Errors()
        self._given = field.record().fields
        checks = (("figure", lambda given: read_figure(given, on_card=False)), ("backdrop", read_backdrop))
        for key, check in checks if pictures else ():
            if key in self._given and isinstance(self._given[key].value, str):
                check(self._given[key])

    def at(self, key: str, *place: str | int) -> Field:
        """By the key as it was spelt, or its line would not be found."""
        return (self._given.get(key) or self.field.at(key)).at(*place)

    def card(self, written: str, kinds: Iterable[CardKind], key: str, *place: str | int) -> str:
        with self.errors.noting():
            if key in self._given:
                card = self.namespace.card(self.at(key, *place), written)
                if card.kind not in kinds:
                    raise self.at(key, *place).error(
                        f"'{written}' is of the type '{card.kind}', which cannot be used here"
                    )
                return card.id
        return written

    def deck(self, cards: tuple[str, ...], kinds: Iterable[CardKind]) -> tuple[str, ...]:
        return tuple(self.card(card, kinds, "deck", index) for index, card in enumerate(cards))

    def entry(self, written: str, known: Collection[str], what: str, key: str, *place: str | int) -> str:
        with self.errors.noting():
            if key in self._given:
                return self.namespace.resolve(self.at(key, *place), written, known, what)
        return written

    def entries(self, written: Iterable[str], known: Collection[str], what: str, key: str) -> tuple[str, ...]:
        return tuple(self.entry(each, known, what, key, index) for index, each in enumerate(written))

    def loot(self, entries: tuple[LootEntry, ...]) -> tuple[LootEntry, ...]:
        loot = tuple(replace(entry, item_id=self._looted(entry.item_id, index)) for index, entry in enumerate(entries))
        for index, entry in enumerate(loot):
            if entry.min_count > entry.max_count:
                self.complain("min_count is above max_count", "loot", index)
            elif entry.item_id in self.namespace.cards and entry.max_count > MOST_LOOTED_COPIES:
                self.complain(f"at most {MOST_LOOTED_COPIES} of a card can drop", "loot", index)
        return loot

    def complain(self, message: str, key: str = "", *place: str | int) -> None:
        self.errors.note([(self.at(key, *place) if key else self.field).error(message)])

    def _looted(self, written: str, index: int) -> str:
        """Coins, goods or a card."""
        if written == COINS or "loot" not in self._given:
            return written
        goods = self.namespace.loaded.goods
        is_goods = "/" in written or written in goods or self.namespace.own(written) in goods
        if (
            is_goods
            and self.namespace.own(written) not in self.namespace.promised
            and written not in self.namespace.cards
        ):
            return self.entry(written, goods, "entry under 'goods'", "loot", index)
        return self.card(written, CardKind, "loot", index)
