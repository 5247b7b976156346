"""The summoner's candles, darkness, purse and deck, and the changes that choices make to them."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import astuple, replace

from components.battle import Hero
from components.cards import Candles
from components.conditions import SameOwner
from components.definitions import CardKind, Catalog
from components.run import MAX_DARKNESS, Change, Charms, Collection, Darkness, Gathered, Inventory, Purse, Report
from components.skills import AnySkill, Support, Synthesis
from components.terms import Bonus, CardCopy, Entity
from systems.cards import printed
from systems.dice import dice_of
from systems.world import TABLE, World

SUMMONER: Entity = TABLE + 1


def darkness_of(world: World) -> int:
    return world.get(SUMMONER, Darkness).value


def deck_of(world: World) -> tuple[CardCopy, ...]:
    return world.get(SUMMONER, Collection).cards


def inventory_of(world: World) -> dict[str, int]:
    return world.get(SUMMONER, Inventory).counts


def in_abyss(catalog: Catalog, darkness: int) -> bool:
    return darkness >= catalog.tuning.run.darkness.abyss_from


def most_candles(catalog: Catalog, darkness: int) -> int:
    return catalog.tuning.run.darkness.abyss_candles if in_abyss(catalog, darkness) else catalog.tuning.board.candles


def pull_of_the_abyss(catalog: Catalog, darkness: int) -> int:
    """On the winner of a fight that was begun at this darkness."""
    return catalog.tuning.run.darkness.abyss_pull if in_abyss(catalog, darkness) else 0


def charms_of(world: World) -> tuple[str, ...]:
    return world.get(SUMMONER, Charms).ids


def boons_of(world: World, catalog: Catalog) -> tuple[AnySkill, ...]:
    """The skills that the summoner's king brings to a battle: each charm's, under its name, and the dark's."""
    boons = [replace(skill, keyword=charm) for charm in charms_of(world) for skill in catalog.cards[charm].skills]
    tuning = catalog.tuning.run.darkness
    if darkness_of(world) >= tuning.strength_from:
        boons.append(Support((SameOwner(),), Bonus(ap=tuning.strength_atk), keyword="darkness"))
    return tuple(boons)


def fusion_of(catalog: Catalog, spirit: CardCopy, material: CardCopy) -> CardCopy | None:
    """What a spirit's `synthesis` makes of it with that card, if anything."""
    taken = catalog.cards[material.id]
    for skill in catalog.cards[spirit.id].skills if catalog.cards[spirit.id].is_spirit and taken.is_spirit else ():
        if isinstance(skill, Synthesis) and taken.element in skill.elements:
            return strengthened(catalog, spirit, skill.bonus, skill.becomes)
    return None


def has_fallen(catalog: Catalog, spirit: CardCopy) -> bool:
    """In a party fight, since the last rest."""
    return spirit.wounds >= printed(catalog.cards[spirit.id], spirit).hp


def strengthened(catalog: Catalog, copy: CardCopy, bonus: Bonus, becomes: str | None = None) -> CardCopy:
    """More HP does not raise the fallen."""
    trained = Bonus(copy.trained.ap + bonus.ap, copy.trained.hp + bonus.hp)
    stronger = replace(copy, id=becomes or copy.id, trained=trained)
    if has_fallen(catalog, copy):
        return replace(stronger, wounds=printed(catalog.cards[stronger.id], stronger).hp)
    return stronger


def spare_cards(catalog: Catalog, deck: Sequence[CardCopy]) -> list[int]:
    """The places of the cards without which the deck would still be playable."""
    tuning = catalog.tuning.run
    if len(deck) <= tuning.least_deck:
        return []
    is_spirit = [catalog.cards[copy.id].is_spirit for copy in deck]
    return [place for place, spirit in enumerate(is_spirit) if not spirit or sum(is_spirit) > tuning.least_spirits]


def foresee(world: World, catalog: Catalog, change: Change) -> Change:
    """The change as it would really fall out: within every limit, and never taking the last candle."""
    before, lit, deck = darkness_of(world), world.get(SUMMONER, Candles).lit, deck_of(world)
    darkness = max(0, min(MAX_DARKNESS, before + change.darkness))
    candles = max(1, min(most_candles(catalog, darkness), lit + change.candles))
    tuning = catalog.tuning.run
    needed_spirits = min(tuning.least_spirits, sum(catalog.cards[copy.id].is_spirit for copy in deck))
    spare = max(0, len(deck) - max(tuning.least_deck, needed_spirits))
    return replace(
        change,
        darkness=darkness - before,
        candles=candles - lit,
        stow=tuple((item, max(count, -inventory_of(world).get(item, 0))) for item, count in change.stow),
        confiscate=min(change.confiscate, spare),
        prize=change.prize and foresee(world, catalog, change.prize),
    )


def undergo(world: World, catalog: Catalog, change: Change) -> Report:
    change = foresee(world, catalog, change)
    darkness = darkness_of(world) + change.darkness
    candles = Candles(world.get(SUMMONER, Candles).lit + change.candles, most_candles(catalog, darkness))
    world.set(SUMMONER, Darkness(darkness), candles, Purse(max(0, world.get(SUMMONER, Purse).coins + change.coins)))

    deck, lost, trained, fused = list(deck_of(world)), [], [], []
    if change.train is not None:
        deck[change.train] = strengthened(
            catalog, deck[change.train], change.train_by or catalog.tuning.run.rest.training
        )
        trained.append(deck[change.train])
    if change.fuse and (fusion := fusion_of(catalog, deck[change.fuse[0]], deck[change.fuse[1]])):
        if fusion.id != deck[change.fuse[0]].id:
            _gather(world, fusion.id)
        deck[change.fuse[0]] = fusion
        fused.append(fusion)
        lost.append(deck.pop(change.fuse[1]))
    if change.release is not None:
        lost.append(deck.pop(change.release))
    with dice_of(world) as dice:
        lost += [deck.pop(dice.choice(spare_cards(catalog, deck))) for _ in range(change.confiscate)]
    if change.mend:
        deck = [replace(copy, wounds=0) for copy in deck]
        world.update(SUMMONER, Hero, wounds=0)
    world.set(SUMMONER, Collection(tuple(deck)))
    for item, count in change.stow:
        world.set(SUMMONER, Inventory(dict(sorted((Counter(inventory_of(world)) + Counter({item: count})).items()))))
    for copy in change.gain:
        gain(world, catalog, copy)
    cards = change.gain, tuple(lost), tuple(trained), tuple(fused)
    return Report(change.darkness, change.candles, change.coins, *cards, change.stow)


def summed(one: Change, another: Change) -> Change:
    """Of what a script or a reward can change."""
    return Change(
        one.darkness + another.darkness,
        one.candles + another.candles,
        one.coins + another.coins,
        one.gain + another.gain,
        one.confiscate + another.confiscate,
        stow=one.stow + another.stow,
        mend=one.mend or another.mend,
    )


def both_reports(one: Report, another: Report) -> Report:
    return Report(*(first + second for first, second in zip(astuple(one), astuple(another), strict=True)))


def gain(world: World, catalog: Catalog, copy: CardCopy) -> None:
    card = catalog.cards[copy.id]
    if card.kind is CardKind.CHARM:
        world.set(SUMMONER, Charms(tuple(dict.fromkeys((*charms_of(world), card.id)))))
    else:
        world.set(SUMMONER, Collection((*deck_of(world), copy)))
    if card.is_spirit:
        _gather(world, card.id)


def _gather(world: World, spirit: str) -> None:
    world.set(SUMMONER, Gathered((*world.get(SUMMONER, Gathered).ids, spirit)))
