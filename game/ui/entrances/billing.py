"""Who and what an entrance announces."""

from typing import NamedTuple

from components.definitions import Catalog, EncounterDef
from components.run import AnyScene, Checkpoint, Graveyard, Node, NodeKind
from game.text.translator import Translator
from game.ui.parts.details import encounter_terms


class Billing(NamedTuple):
    scripts: tuple[str, ...]
    """The first of these that exists is played."""
    title: str
    subtitle: str
    terms: tuple[str, ...] = ()
    star: EncounterDef | None = None


def billing_for(tr: Translator, catalog: Catalog, node: Node, scene: AnyScene) -> Billing | None:
    if node.kind is NodeKind.GENERAL and node.encounter is not None:
        general = catalog.encounters[node.encounter]
        terms = encounter_terms(tr, general, general.rules)
        return Billing((general.id, "general"), tr.pick(general.name), tr.pick(general.place), terms, general)
    if isinstance(scene, Graveyard):
        return Billing(("graveyard",), tr("node.graveyard"), tr("entrance.graveyard"))
    if isinstance(scene, Checkpoint):
        officer = catalog.encounters[scene.officer] if scene.officer else None
        return Billing(
            ("police",), tr.pick(officer.name) if officer else tr("node.police"), tr("entrance.police"), star=officer
        )
    return None
