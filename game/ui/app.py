"""The running game: what is loaded, the run in progress, and which screen shows it."""

import secrets

from components.definitions import Catalog
from components.refusals import Refusal
from components.run import MAX_DARKNESS, RunOptions
from components.run_actions import Choose
from game.mods.loader import find_mods, lay_mods
from game.saves.formats import Settings
from game.saves.keeper import Keeper, Trouble
from game.session import Session, standard_options
from game.text.translator import Translator
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Device, Intent
from game.ui.parts.notice import Notice
from game.ui.routes import screen_for
from game.ui.screen_stack import ScreenStack
from game.ui.screens.mods import ModsScreen
from game.ui.screens.title import TitleScreen
from game.ui.sounds import Sounds
from systems.system import RefusedError

FRESH_SEEDS = 1_000_000
TROUBLE_SECONDS = 10


class App(ScreenStack):
    def __init__(self, base: Catalog, keeper: Keeper, seed: int | None = None, language: str | None = None) -> None:
        super().__init__()
        self.keeper = keeper
        self.device = Device.MOUSE
        self.notice = Notice()
        self.quitting = False
        self.on_trial: str | None = None
        """The card of the practice battle that is showing. Practice is never saved."""
        self._base, self._seed = base, seed
        self._language = language or keeper.settings.language
        self._darkness = 0
        self.session: Session | None = None
        self.reload()
        self.show_title()
        self._report_troubles()

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    def reload(self) -> None:
        """Reads the mods again, and the saved run with them."""
        mods = find_mods(self.keeper.files.mods)
        self.catalog, self.mods = lay_mods(self._base, mods, self.settings.disabled_mods)
        self.tr = Translator(self.catalog.texts, self._language)
        self.sounds = Sounds()
        self.session = self.keeper.resume(self.catalog)

    def change_settings(self, **changes: object) -> None:
        self.keeper.change_settings(**changes)
        if "language" in changes:
            self._language = self.settings.language
            self.tr = Translator(self.catalog.texts, self._language)

    def on_intent(self, intent: Intent, device: Device) -> None:
        self.device = device
        if intent is Intent.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif intent is Intent.RELOAD and self.on_trial:
            self.reload()
            self.practise(self.on_trial)
        else:
            self.pass_intent(intent)
        self._report_troubles()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.notice.update(seconds)
        self._report_troubles()

    def draw(self, painter: Painter) -> None:
        self.draw_screens(painter, self._darkness / MAX_DARKNESS)
        self.notice.draw(painter)

    # Places

    def show_title(self) -> None:
        self._darkness, self.on_trial = 0, None
        self.show(TitleScreen(self))

    def show_mods(self) -> None:
        card = self.on_trial
        self.show_title()
        self.open(ModsScreen(self, card))

    def show_run(self, session: Session) -> None:
        self._darkness = session.view().darkness
        self.show(screen_for(self, session))

    def practise(self, card: str) -> None:
        """If a reload has lost the card, the Mods screen says why."""
        self.on_trial = self.catalog.renames.get(card, card)
        if self.on_trial not in self.catalog.cards:
            self.show_mods()
            return
        self.show_run(Session.practice(self.catalog, self.new_options(), self.on_trial))
        if problems := [problem for mod in self.mods if self.on_trial in mod.cards for problem in mod.problems]:
            self.notice.show(self.tr("practice.problems", count=len(problems), first=problems[0].message), seconds=6)

    # The run

    def new_options(self) -> RunOptions:
        return standard_options(self.catalog, secrets.randbelow(FRESH_SEEDS) if self._seed is None else self._seed)

    def begin_run(self, options: RunOptions) -> None:
        self.session = Session.begin(self.catalog, options)
        self._go_on(self.session)

    def choose(self, session: Session, action: Choose) -> None:
        try:
            session.choose(action)
        except RefusedError as error:
            self.refuse(error.refusal)
        else:
            self._go_on(session)

    def leave_battle(self, session: Session) -> None:
        if self.on_trial:
            self.show_mods()
        else:
            session.leave_battle()
            self._go_on(session)

    def save(self, session: Session) -> None:
        if session is self.session:
            self.keeper.save(session)

    def end_run(self) -> None:
        self.session = None
        self.keeper.forget_run()
        self.show_title()

    def refuse(self, refusal: Refusal) -> None:
        self.notice.show(self.tr(f"refusal.{refusal}"))

    def describe_trouble(self, trouble: Trouble) -> str:
        if isinstance(trouble, OSError):
            return self.tr("file.unwritable", cause=trouble.strerror, path=trouble.filename or "")
        if trouble.missing:
            return self.tr("file.needs_mods", missing=self.tr.join(trouble.missing[:5]))
        return self.tr("file.newer" if trouble.newer else "file.damaged", path=trouble.path)

    def _go_on(self, session: Session) -> None:
        self.keeper.note_spirits(session)
        self.save(session)
        self.show_run(session)

    def _report_troubles(self) -> None:
        if troubles := self.keeper.take_troubles():
            self.notice.show(" ".join(map(self.describe_trouble, troubles)), TROUBLE_SECONDS)
