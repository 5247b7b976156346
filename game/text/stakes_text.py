"""What a choice on the road would do, and what it did, in words."""

from msgspec.structs import replace

from components.definitions import Catalog
from components.run import Change, Report
from components.run_actions import Option
from components.terms import Bonus
from game.text.action_text import describe_action
from game.text.rules_text import describe_bonus
from game.text.translator import Translator, signed


def _figures(tr: Translator, change: Change | Report) -> list[str]:
    amounts = {"darkness": change.darkness, "candles": change.candles, "coins": change.coins}
    return [tr(f"stake.{what}", change=signed(amount), count=abs(amount)) for what, amount in amounts.items() if amount]


def name_item(tr: Translator, catalog: Catalog, item: str) -> str:
    return tr.pick((catalog.goods.get(item) or catalog.cards[item]).name)


def _stowed(tr: Translator, catalog: Catalog, stow: tuple[tuple[str, int], ...]) -> list[str]:
    return [tr("stake.item", change=signed(count), item=name_item(tr, catalog, item)) for item, count in stow if count]


def describe_goods(tr: Translator, catalog: Catalog, item: str) -> list[str]:
    goods = catalog.goods[item]
    uses = [tr("goods.action", rules=describe_action(tr, catalog.actions[goods.action]))] if goods.action else []
    uses += [tr("goods.training", bonus=describe_bonus(tr, goods.training))] * (goods.training != Bonus())
    return uses + [tr("goods.price", coins=goods.price)] * bool(goods.price)


def describe_change(tr: Translator, catalog: Catalog, change: Change, *, name_cards: bool = True) -> str:
    parts = _figures(tr, change)
    if change.confiscate:
        parts.append(tr("stake.confiscate", count=change.confiscate))
    if name_cards:
        parts += [tr("stake.gain", card=tr.pick(catalog.cards[copy.id].name)) for copy in change.gain]
    if name_cards and change.quarry:
        parts.append(tr("stake.gain", card=tr.pick(catalog.cards[change.quarry.id].name)))
    parts += _stowed(tr, catalog, change.stow) + [tr("stake.mend")] * change.mend
    if change.fight:
        prize = describe_change(tr, catalog, change.prize, name_cards=name_cards) if change.prize else ""
        parts.append(tr("stake.fight_for", prize=prize) if prize else tr("stake.fight"))
    return tr.join(parts)


def _with_its_victory(option: Option, way: Change) -> Change:
    if not way.fight:
        return way
    prize = way.prize or Change()
    return replace(way, prize=replace(prize, darkness=prize.darkness + option.victory_darkness))


def describe_option(tr: Translator, catalog: Catalog, option: Option, *, name_cards: bool = True) -> str:
    """A gamble takes two lines, one for each way it can fall."""
    told = [describe_change(tr, catalog, _with_its_victory(option, way), name_cards=name_cards) for way in option.ways]
    if option.otherwise is None:
        return told[0]
    ways = zip((option.chance, 100 - option.chance), told, strict=True)
    return "\n".join(
        tr("stake.chance", percent=percent, stakes=stakes or tr("stake.nothing")) for percent, stakes in ways
    )


def describe_report(tr: Translator, report: Report, catalog: Catalog | None = None) -> str:
    """Given the catalog, it names what went into the inventory or out of it too."""
    return tr.join(_figures(tr, report) + (_stowed(tr, catalog, report.stowed) if catalog else []))


def darkness_at_stake(option: Option) -> int:
    """The most that the option can add, or else what it takes away."""
    ways = (_with_its_victory(option, way) for way in option.ways)
    changes = [way.darkness + (way.prize.darkness if way.prize else 0) for way in ways]
    return max(changes) if max(changes) > 0 else min(changes)
