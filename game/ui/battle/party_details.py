"""What the paper panel says in a party fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.party_actions import Choice, FighterView, Prospect
from components.triggers import Afflict
from game.text.action_text import describe_action
from game.text.party_text import action_behind, describe_means, name_means
from game.text.rules_text import describe_skills
from game.text.tooltips import status_tip, tooltips_for
from game.ui.parts.details import Details

if TYPE_CHECKING:
    from game.ui.battle.party_screen import PartyScreen


def fighter_details(screen: PartyScreen, fighter: FighterView) -> Details:
    tr, card = screen.app.tr, fighter.card
    health = tr("card.hp", value=f"{fighter.hp}/{fighter.most_hp}")
    facts = " · ".join((tr("card.atk", value=fighter.atk), health, tr(f"element.{card.element}")))
    paragraphs = [tr("party.sovereign")] * fighter.sovereign + [tr("party.quarry")] * fighter.quarry
    paragraphs += [tr("party.nerve", hp=fighter.nerve)] * bool(fighter.nerve)
    if fighter.threat and (action := screen.catalog.actions.get(fighter.threat.action or "")):
        paragraphs.insert(
            0, tr("party.next", name=tr.pick(action.name), rules=describe_action(tr, action, of_an_enemy=True))
        )
    paragraphs += describe_skills(tr, [*card.skills, *(laid.skill for laid in fighter.enchantments)])
    tips = [*(status_tip(tr, borne.status) for borne in fighter.statuses), *tooltips_for(tr, card.skills)]
    rows = tuple((tr(f"status.{borne.status}"), tr("party.turns", count=borne.turns)) for borne in fighter.statuses)
    level = tr("party.level", level=fighter.level)
    return Details(screen.name_of(fighter.place), facts, tuple(paragraphs), rows, level, tuple(tips))


def choice_details(screen: PartyScreen, choice: Choice, prospect: Prospect | None) -> Details:
    tr, catalog, view = screen.app.tr, screen.catalog, screen.view
    rows = [
        (
            screen.name_of(place),
            tr("party.hp_change", before=view.fighters[place].hp, after=hp) if hp else tr("party.falls"),
        )
        for place, hp in (prospect.hp if prospect else {}).items()
    ]
    if prospect and prospect.spared > 0:
        rows.append((tr("party.spared"), str(prospect.spared)))
    action = action_behind(catalog, choice.means, choice.what)
    return Details(
        name_means(tr, catalog, choice.means, choice.what),
        tr(f"refusal.{choice.refusal}") if choice.refusal else "",
        tuple(describe_means(tr, catalog, choice.means, choice.what, view.flee_chance)),
        tuple(rows),
        tr("party.points", count=choice.cost) if view.points > 1 else "",
        tuple(status_tip(tr, deed.status) for deed in (action.deeds if action else ()) if isinstance(deed, Afflict)),
    )
