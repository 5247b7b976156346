"""What sets a general's battle apart, in words."""

from components.definitions import EncounterDef
from game.text.rules_text import describe_skills, describe_switches
from game.text.translator import Translator


def rules_of_the_gate(tr: Translator, general: EncounterDef) -> tuple[str, ...]:
    """Its switches and its king's skills, without the small print of mana that every foe has."""
    return (*describe_switches(tr, general.rules), *describe_skills(tr, general.skills))
