"""What a run adds to the profile. Noting the same state again changes nothing, so nothing can count twice."""

from datetime import date

from msgspec.structs import replace

from components.run import Crossroads, Fight, Spoils
from components.run_actions import RunView
from game.saves.profile import Night, Profile
from game.session import Session
from systems.run.unlocks import ending_of, joined, newly_earned

MOST_NIGHTS = 100


def advanced(profile: Profile, session: Session, today: date) -> Profile:
    """With the run's discoveries and unlocks, and the run itself once it has ended."""
    view = session.view()
    earned = newly_earned(session.catalog, view, profile.unlocked)
    held = (*view.gathered, *(copy.id for copy in view.deck), *view.charms, *(item for item, _ in view.inventory))
    foe = _foe_of(view)
    profile = replace(
        profile,
        codex=tuple(dict.fromkeys((*profile.codex, *held))),
        met=tuple(dict.fromkeys((*profile.met, foe))) if foe else profile.met,
        unlocked=joined(profile.unlocked, earned),
        fresh=joined(profile.fresh, earned),
    )
    if not session.catalog.collection and (foe or isinstance(view.scene, Crossroads)):
        profile = replace(profile, last_foe=foe)
    return recorded(profile, session, today) if session.ending else profile


def recorded(profile: Profile, session: Session, today: date) -> Profile:
    """With the run in its history, ended or not. A collection has none, nor has a run that never set out."""
    view = session.view()
    if session.catalog.collection or not (view.trail or session.ending):
        return profile
    night = Night(
        id=night_id(session),
        date=today.isoformat(),
        options=view.options,
        ending=ending_of(view.scene),
        floor=view.floor,
        darkness=view.darkness,
        deck=view.deck,
        charms=view.charms,
        place=view.nodes[view.trail[-1]].kind if view.trail else None,
        foe=profile.last_foe,
        day=session.log.day,
    )
    if any(replace(night, date=earlier.date, foe=earlier.foe) == earlier for earlier in profile.history):
        return profile
    others = (earlier for earlier in profile.history if earlier.id != night.id)
    return replace(profile, history=(night, *others)[:MOST_NIGHTS])


def night_id(session: Session) -> str:
    """A save older than logs has no id, and is known by its state."""
    return session.log.id or session.state_hash()


def _foe_of(view: RunView) -> str:
    match view.scene:
        case Fight(order):
            return order.encounter
        case Spoils(encounter):
            return encounter
    return ""
