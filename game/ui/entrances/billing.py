"""Who and what an entrance announces."""

from typing import NamedTuple

from components.definitions import Catalog, EncounterDef
from components.run import AnyScene, Checkpoint, Graveyard, Node, NodeKind
from game.text.general_text import rules_of_the_gate
from game.text.translator import Translator


class Billing(NamedTuple):
    scripts: tuple[str, ...]
    """The first of these that exists is played."""
    title: str
    subtitle: str
    terms: tuple[str, ...] = ()
    star: EncounterDef | None = None
    heading: str = ""
    """Of the terms."""


def billing_for(tr: Translator, catalog: Catalog, node: Node, scene: AnyScene) -> Billing | None:
    if node.kind is NodeKind.GENERAL and node.encounter is not None:
        general = catalog.encounters[node.encounter]
        name, place, terms = tr.pick(general.name), tr.pick(general.place), rules_of_the_gate(tr, general)
        return Billing((general.id, "general"), name, place, terms, general, tr("entrance.rule"))
    if isinstance(scene, Graveyard):
        return Billing(("graveyard",), tr("node.graveyard"), tr("entrance.graveyard"))
    if isinstance(scene, Checkpoint):
        officer = catalog.encounters[scene.officer] if scene.officer else None
        return Billing(
            ("police",), tr.pick(officer.name) if officer else tr("node.police"), tr("entrance.police"), star=officer
        )
    return None
