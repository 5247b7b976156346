"""What makes a mod a game of its own: the `collection` of its manifest."""

from components.definitions import CollectionDef, SummonerDef
from game.mods.fields import Field
from game.mods.manifest import Mod
from game.mods.namespace import Namespace
from game.mods.problems import Errors
from game.mods.shelf import Shelf


def shelve_collection(mod: Mod, field: Field, shelf: Shelf, namespace: Namespace) -> None:
    record, errors = field.record(), Errors()
    scenario = summoner = core = ""
    with errors.noting():
        first = record.require("first_scenario")
        scenario = namespace.resolve(first, first.identifier(), shelf.scenarios, "scenario")
    with errors.noting():
        named, party = record.get("summoner"), record.get("party")
        if named and party:
            raise party.error("give a 'summoner' or a 'party', not both")
        if named:
            summoner = namespace.resolve(named, named.identifier(), shelf.summoners, "summoner")
        else:
            summoner = _shelve_party(mod, party, shelf, namespace) if party else next(iter(shelf.summoners))
    with errors.noting():
        core = _core(settings, shelf) if (settings := record.get("settings")) else ""
    record.warn_of_unread()
    errors.raise_any()
    shelf.collection = CollectionDef(mod.id, mod.name, scenario, summoner, core)


def _shelve_party(mod: Mod, party: Field, shelf: Shelf, namespace: Namespace) -> str:
    """With no summoner, its first spirit lends its name and looks to the king that a board needs."""
    cards = [namespace.card(item, item.identifier()) for item in party.items()]
    if (leader := next((card for card in cards if card.is_spirit), None)) is None:
        raise party.error("a party needs at least one spirit")
    identity, deck = f"{mod.id}:party", tuple(card.id for card in cards)
    shelf.summoners[identity] = SummonerDef(identity, leader.name, leader.figure, deck, fights=False)
    return identity


def _core(settings: Field, shelf: Shelf) -> str:
    record = settings.record()
    core = record.get("battle.core")
    record.warn_of_unread()
    if core and not shelf.extensions.core_named(core.word()):
        core.warn(f"'{core.value}' is not one of the battle cores: {', '.join(shelf.extensions.cores)}")
    return core.word() if core else ""
