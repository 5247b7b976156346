"""What each stop on the road shows, as data for `StopScreen` to lay out."""

from typing import NamedTuple

from components import run as scenes
from components.definitions import Catalog
from components.run import Report
from components.run_actions import Option, RunView, Verb
from components.terms import CardCopy
from game.text.rules_text import describe_bonus
from game.text.stakes_text import describe_option
from game.text.translator import Translator
from systems.cards import printed


class Exhibit(NamedTuple):
    """A card on show. With an option, pressing it chooses that."""

    card: CardCopy
    label: str
    stakes: str = ""
    option: Option | None = None


class Choice(NamedTuple):
    label: str
    stakes: str
    options: tuple[Option, ...]
    from_deck: bool = False
    """Its options are one for each card, and the player picks the card next."""
    from_pack: bool = False


class Page(NamedTuple):
    backdrop: str
    title: str
    text: str
    exhibits: list[Exhibit]
    choices: list[Choice]
    tally: str = ""


class _Author:
    def __init__(self, tr: Translator, catalog: Catalog, view: RunView) -> None:
        self.tr, self.catalog, self.view = tr, catalog, view

    def page(self) -> Page:
        tr, catalog = self.tr, self.catalog
        match self.view.scene:
            case scenes.Graveyard():
                return self.stop("graveyard", self.exhibits(Verb.DIG, Verb.DIG_DEEPER), self.choices(Verb.LEAVE))
            case scenes.Hunt():
                return self.stop("hunt", self.exhibits(Verb.HUNT), self.choices(Verb.LEAVE))
            case scenes.Checkpoint():
                return self.stop("police", [], self.choices(Verb.SUBMIT, Verb.FLEE, Verb.FIGHT))
            case scenes.Shrine():
                training = self.from_deck(Verb.TRAIN, describe_bonus(tr, catalog.tuning.run.rest.training))
                return self.stop("rest", [], self.from_pack(Verb.TEMPER) + self.choices(Verb.RELIGHT) + training)
            case scenes.Stall(fused=fused):
                services = self.from_deck(Verb.RELEASE) + self.from_deck(Verb.FUSE) + self.from_pack(Verb.SELL)
                services += self.choices(Verb.LEAVE)
                page = self.stop("merchant", self.exhibits(Verb.BUY), services)
                return page._replace(tally=self.fusion(fused)) if fused else page
            case scenes.Aftermath(kind, outcome, report):
                return self.outcome(kind, tr(f"node.{kind}"), tr(f"outcome.{outcome}"), report)
        raise ValueError(f"{self.view.scene} is not a stop")

    def stop(self, kind: str, exhibits: list[Exhibit], choices: list[Choice]) -> Page:
        return Page(kind, self.tr(f"node.{kind}"), self.tr(f"node.{kind}.text"), exhibits, choices)

    def outcome(self, backdrop: str, title: str, text: str, report: Report) -> Page:
        groups = {"gained": report.gained, "lost": report.lost, "trained": report.trained}
        shown = [Exhibit(card, self.tr(f"report.{what}")) for what, cards in groups.items() for card in cards]
        return Page(backdrop, title, text, shown, self.choices(Verb.PROCEED))

    def options(self, *verbs: Verb) -> list[Option]:
        return [option for option in self.view.choices if option.action.verb in verbs]

    def exhibits(self, *verbs: Verb) -> list[Exhibit]:
        exhibits = []
        for option in self.options(*verbs):
            change, label = option.change, self.tr(f"verb.{option.action.verb}")
            if change.fight:
                label = self.tr.pick(self.catalog.encounters[change.fight].name)
            stakes = describe_option(self.tr, self.catalog, option, name_cards=False)
            won = change.prize or change
            exhibits.append(Exhibit(won.quarry or won.gain[0], label, stakes, option))
        return exhibits

    def choices(self, *verbs: Verb) -> list[Choice]:
        return [
            Choice(self.tr(f"verb.{option.action.verb}"), describe_option(self.tr, self.catalog, option), (option,))
            for option in self.options(*verbs)
        ]

    def from_deck(self, verb: Verb, stakes: str = "") -> list[Choice]:
        options = tuple(self.options(verb))
        if not options:
            return []
        return [
            Choice(self.tr(f"verb.{verb}"), stakes or describe_option(self.tr, self.catalog, options[0]), options, True)
        ]

    def from_pack(self, verb: Verb) -> list[Choice]:
        options = tuple(option for option in self.view.pack if option.action.verb is verb)
        return [Choice(self.tr(f"verb.{verb}"), self.tr(f"verb.{verb}.about"), options, from_pack=True)] * bool(options)

    def fusion(self, fused: CardCopy) -> str:
        card = self.catalog.cards[fused.id]
        figures = printed(card, fused)
        return self.tr("report.fused", card=self.tr.pick(card.name), atk=figures.ap, hp=figures.hp)


def page_for(tr: Translator, catalog: Catalog, view: RunView) -> Page:
    return _Author(tr, catalog, view).page()
