"""Who is fought. Any enemy can be fought in any core, so each is given the form that the other cores need."""

from msgspec.structs import replace

from components.battle import BattleOrder
from components.definitions import CardDef, Catalog, EncounterDef, EncounterKind, EnemyDef, OpeningSpirit
from components.extensions import CoreDef
from components.terms import HP_PER_CANDLE

FEWEST_CANDLES = 3
_RANKS = (OpeningSpirit("", 0), OpeningSpirit("", -1), OpeningSpirit("", 1))
_NO_WAY_OUT = (EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL, EncounterKind.OFFICER)


def core_for(catalog: Catalog, *wishes: str) -> CoreDef:
    """The first of the named cores that is installed, or else the collection's, or else the first that is."""
    extensions, wishes = catalog.extensions, (*wishes, catalog.collection.core if catalog.collection else "")
    return next(filter(None, map(extensions.core_named, wishes)), None) or next(iter(extensions.cores.values()))


def encounter_of(catalog: Catalog, order: BattleOrder) -> EncounterDef:
    return staged(catalog, order.encounter, order.enemies, order.backdrop)


def staged(catalog: Catalog, named: str, enemies: tuple[str, ...] = (), backdrop: str = "") -> EncounterDef:
    """The encounter, or one made of bare enemies. With no deck of its own, its enemies are its deck and its king."""
    if named:
        encounter = catalog.encounters[named]
    else:
        encounter = EncounterDef("", EncounterKind.OPPONENT, catalog.enemies[enemies[0]].body.name, {}, enemies=enemies)
    bodies = [catalog.enemies[enemy].body for enemy in encounter.enemies]
    if bodies and not encounter.deck:
        candles = max(FEWEST_CANDLES, sum(body.hp for body in bodies) // HP_PER_CANDLE // 2)
        encounter = replace(
            encounter,
            opening=tuple(replace(rank, card=body.id) for rank, body in zip(_RANKS, bodies, strict=False)),
            deck=tuple(body.id for body in bodies[len(_RANKS) :]),
            candles=encounter.candles or min(catalog.tuning.board.candles, candles),
            figure=encounter.figure or bodies[0].figure,
            glyph=encounter.glyph or bodies[0].glyph,
        )
    return replace(encounter, backdrop=backdrop or encounter.backdrop)


def enemies_in(catalog: Catalog, order: BattleOrder) -> list[EnemyDef]:
    return enemies_of(catalog, encounter_of(catalog, order))


def enemies_of(catalog: Catalog, encounter: EncounterDef) -> list[EnemyDef]:
    """Its own, or else the opponent in person with the first spirits of its deck, who are worth nothing."""
    if encounter.enemies:
        chief, *rest = (catalog.enemies[enemy] for enemy in encounter.enemies)
    else:
        spirits = [catalog.cards[card] for card in dict.fromkeys(encounter.deck) if catalog.cards[card].is_spirit]
        chief = _in_person(catalog, encounter)
        rest = [EnemyDef(card.id, card) for card in spirits[: catalog.tuning.party.retinue]]
    return [replace(chief, recruit=encounter.spirit or chief.recruit), *rest]


def has_way_out(encounter: EncounterDef) -> bool:
    return encounter.kind not in _NO_WAY_OUT


def _in_person(catalog: Catalog, encounter: EncounterDef) -> EnemyDef:
    base, step, steps = catalog.tuning.party.chief, catalog.tuning.party.chief_per_level, encounter.level - 1
    body = CardDef(
        encounter.id,
        encounter.name,
        ap=max(0, base.ap + step.ap * steps),
        hp=max(1, base.hp + step.hp * steps),
        figure=encounter.figure or "stranger",
        glyph=encounter.glyph,
        is_body=True,
    )
    return EnemyDef(encounter.id, body, encounter.level, encounter.exp)
