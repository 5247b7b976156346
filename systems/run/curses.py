"""Curses. A cursed run plays by the usual rules, on a catalog that the curses have changed."""

from msgspec.structs import replace

from components.definitions import Catalog, CurseDef, EncounterDef, RoadCurse, StartCurse, SummonerDef
from components.run import MAX_DARKNESS
from components.tuning import MerchantTuning, Odds, Tuning


def curse_levels(catalog: Catalog) -> list[int]:
    """Those that have a curse, lowest first."""
    return sorted({curse.level for curse in catalog.curses.values()})


def curses_at(catalog: Catalog, level: int) -> list[CurseDef]:
    """Its own and all below it, lowest first."""
    return sorted((curse for curse in catalog.curses.values() if curse.level <= level), key=lambda curse: curse.level)


def keyword_of(curse: CurseDef) -> str:
    """A skill with no name of its own goes by its curse's."""
    return f"curse/{curse.id}"


def cursed(catalog: Catalog, level: int) -> Catalog:
    """Any curses that the catalog already bears are lifted first."""
    plain = catalog = catalog.uncursed or catalog
    for curse in curses_at(plain, level):
        catalog = replace(
            catalog,
            tuning=_harder(catalog.tuning, curse.road),
            summoners={name: _burdened(summoner, curse.start) for name, summoner in catalog.summoners.items()},
            encounters={name: _emboldened(foe, curse) for name, foe in catalog.encounters.items()},
            uncursed=plain,
        )
    return catalog


def _burdened(summoner: SummonerDef, start: StartCurse) -> SummonerDef:
    return replace(
        summoner,
        deck=summoner.deck + start.cards,
        darkness=min(MAX_DARKNESS - 1, summoner.darkness + start.darkness),
        candles_out=summoner.candles_out + start.candles_out,
    )


def _emboldened(encounter: EncounterDef, curse: CurseDef) -> EncounterDef:
    for foes in (foes for foes in curse.foes if encounter.kind in foes.kinds):
        skills = tuple(replace(skill, keyword=skill.keyword or keyword_of(curse)) for skill in foes.skills)
        encounter = replace(
            encounter,
            start_mana=encounter.start_mana + foes.start_mana,
            income_change=encounter.income_change + foes.income,
            agent=foes.agent or encounter.agent,
            skills=encounter.skills + skills,
        )
    return encounter


def _harder(tuning: Tuning, curse: RoadCurse) -> Tuning:
    run, graves, police = tuning.run, tuning.run.graveyard, tuning.run.police
    graves = replace(
        graves,
        graves=max(1, graves.graves - curse.fewer_graves),
        darkness=graves.darkness + curse.grave_darkness,
        deeper_darkness=graves.deeper_darkness + curse.grave_darkness,
        warden_chance=min(100, graves.warden_chance + curse.warden_chance),
    )
    penalties = tuple(replace(each, candles=each.candles + curse.police_candles) for each in police.penalties)
    run = replace(
        run,
        graveyard=graves,
        hunt=replace(run.hunt, darkness=run.hunt.darkness + curse.hunt_darkness),
        police=replace(police, penalties=penalties),
        rest=replace(run.rest, candles=max(0, run.rest.candles - curse.fewer_rest_candles)),
        merchant=_dearer(run.merchant, curse.price_rise),
        darkness=replace(run.darkness, abyss_from=max(0, run.darkness.abyss_from - curse.abyss_sooner)),
    )
    return replace(
        tuning, run=run, board=replace(tuning.board, ox_round=max(1, tuning.board.ox_round - curse.ox_sooner))
    )


def _dearer(merchant: MerchantTuning, percent: int) -> MerchantTuning:
    def raised(price: int) -> int:
        return price * (100 + percent) // 100

    def all_raised(prices: Odds) -> Odds:
        return {rarity: raised(price) for rarity, price in prices.items()}

    return replace(
        merchant,
        spirit_prices=all_raised(merchant.spirit_prices),
        item_prices=all_raised(merchant.item_prices),
        spell_prices=all_raised(merchant.spell_prices),
        charm_prices=all_raised(merchant.charm_prices),
        release_price=raised(merchant.release_price),
        fuse_price=raised(merchant.fuse_price),
    )
