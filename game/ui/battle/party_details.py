"""What the paper panel says in a party fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.definitions import ActionDef
from components.party_actions import Choice, FighterView, Means, Prospect
from components.refusals import Refusal
from components.skills import Enchant
from components.triggers import Afflict
from game.text.action_text import describe_action
from game.text.party_text import action_behind, describe_means, name_means
from game.text.prospect_text import describe_prospect
from game.text.rules_text import describe_skills
from game.text.tooltips import Tooltip, status_tip, tooltips_for
from game.text.translator import Translator
from game.ui.battle.party_forecasts import hp_foreseen
from game.ui.parts.details import Details

if TYPE_CHECKING:
    from game.ui.battle.party_screen import PartyScreen


def fighter_details(screen: PartyScreen, fighter: FighterView) -> Details:
    tr, card = screen.app.tr, fighter.card
    health = tr("card.hp", value=f"{fighter.hp}/{fighter.most_hp}")
    facts = " · ".join((tr("card.atk", value=fighter.atk), health, tr(f"element.{card.element}")))
    skills = [*card.skills, *(laid.skill for laid in fighter.enchantments)]
    paragraphs = [why] if (why := screen.why_idle(fighter.place)) else []
    tips = [*(status_tip(tr, borne.status) for borne in fighter.statuses), *tooltips_for(tr, skills)]
    if fighter.threat and (action := screen.catalog.actions.get(fighter.threat.action or "")):
        rules = describe_action(tr, action, of_an_enemy=True)
        paragraphs.append(tr("party.next", name=tr.pick(action.name), rules=rules))
        tips += _tips_for(tr, action)
    paragraphs += [tr("party.sovereign")] * fighter.sovereign + [tr("party.quarry")] * fighter.quarry
    paragraphs += [tr("party.nerve", hp=fighter.nerve)] * bool(fighter.nerve) + describe_skills(tr, skills)
    rows = [(tr(f"status.{borne.status}"), tr("party.turns", count=borne.turns)) for borne in fighter.statuses]
    if fighter.shield and fighter.standing:
        rows.append((tr("source.spell"), str(fighter.shield)))
    if fighter.held:
        rows.append((tr("party.holds"), tr.pick(screen.catalog.cards[fighter.held.id].name)))
    level, name = tr("party.level", level=fighter.level), screen.name_of(fighter.place)
    return Details(name, facts, tuple(paragraphs), tuple(rows), level, tuple(dict.fromkeys(tips)))


def choice_details(screen: PartyScreen, choice: Choice) -> Details:
    """Until one of several targets has the focus, it gives the result for each. Then it gives the steps."""
    tr, catalog, prospects = screen.app.tr, screen.catalog, screen.prospects()
    rows = [_result(screen, place, hp) for place, hp in hp_foreseen(prospects).items()]
    paragraphs = describe_means(tr, catalog, choice.means, choice.what, screen.view.flee_chance)
    if len(prospects) == 1 and (steps := _forecast(screen, *prospects.values())):
        paragraphs = steps if screen.armed else paragraphs + steps
    action = action_behind(catalog, choice.means, choice.what)
    skills = catalog.cards[choice.what].skills if choice.means is Means.CARD else ()
    subtitle = tr("party.each_target") if len(prospects) > 1 and rows else ""
    return Details(
        name_means(tr, catalog, choice.means, choice.what),
        subtitle,
        (*([tr(f"refusal.{choice.refusal}")] if choice.refusal else []), *paragraphs),
        tuple(rows),
        tr("party.points", count=choice.cost) if screen.view.points > 1 else "",
        tuple(_tips_for(tr, action) if action else tooltips_for(tr, skills)),
    )


def tool_details(tr: Translator, tool: str, refusal: Refusal | None = None) -> Details:
    why = [tr(f"refusal.{refusal}")] if refusal else []
    return Details(tr(f"party.{tool}"), paragraphs=(*why, tr(f"party.{tool}.about")))


def _result(screen: PartyScreen, place: int, hp: int) -> tuple[str, str]:
    change = screen.tr("party.hp_change", before=screen.view.fighters[place].hp, after=hp)
    return screen.name_of(place), change if hp else screen.tr("party.falls")


def _forecast(screen: PartyScreen, prospect: Prospect) -> list[str]:
    tr = screen.app.tr
    spares = prospect.spared > 0 and not prospect.left_to_chance
    return describe_prospect(tr, prospect, screen.name_of) + [tr("party.spares", value=prospect.spared)] * spares


def _tips_for(tr: Translator, action: ActionDef) -> list[Tooltip]:
    deeds = (*action.deeds, *action.own_deeds)
    statuses = (status_tip(tr, deed.status) for deed in deeds if isinstance(deed, Afflict))
    return [*statuses, *tooltips_for(tr, (deed.skill for deed in deeds if isinstance(deed, Enchant)))]
