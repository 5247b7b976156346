"""The running game: what is loaded, the run in progress, and which screen shows it."""

import logging
import random
from collections.abc import Iterator
from contextlib import contextmanager

from components.definitions import Catalog
from components.extensions import CoreDef
from components.refusals import Refusal
from components.run import MAX_DARKNESS, RunOptions
from components.run_actions import Choose
from game.mods.code_mods import CodeModError, blaming
from game.mods.manifest import Mod
from game.saves.keeper import Keeper, Trouble, game_of
from game.saves.settings import Settings
from game.session import Session, standard_options
from game.text.journal_text import describe_notice
from game.text.translator import Translator
from game.ui import gestures
from game.ui.gestures import Gesture, Intended, Waited, device_of, may_act
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Device, Intent
from game.ui.parts.herald import Herald
from game.ui.parts.notice import Notice
from game.ui.preferences import adopt
from game.ui.routes import music_for, screen_for
from game.ui.screen_stack import ScreenStack
from game.ui.screens.mods import ModsScreen
from game.ui.screens.title import TitleScreen
from game.ui.screens.troubles import SecondCopy
from game.ui.screens.unplugged import Unplugged
from game.ui.sounds import Sounds
from game.ui.troubles import TROUBLE_SECONDS, describe_trouble, draw_unsaved_tag, report_troubles
from game.ui.witness import Witness
from systems.platform.enemies import core_for
from systems.system import RefusedError

FRESH_SEEDS = 1_000_000
log = logging.getLogger(__name__)


class App(ScreenStack):
    catalog: Catalog
    tr: Translator

    def __init__(self, base: Catalog, keeper: Keeper, seed: int | None = None, language: str | None = None) -> None:
        super().__init__()
        self.keeper = keeper
        self.device = Device.MOUSE
        self.notice = Notice()
        self.quitting = False
        self.chance = random.Random()
        """For the seeds of new runs."""
        self.witness: Witness | None = None
        """With none, as in tests and tools, an unexpected error is raised."""
        self.shown: Session | None = None
        """The run whose screens are open."""
        self.on_trial: str | None = None
        """The card of the practice battle that is showing. Practice is never saved."""
        self.base, self._seed = base, seed
        self._language = language or keeper.settings.language
        self._darkness = self._steps_saved = 0
        self.sounds = Sounds()
        self.herald = Herald(self.sounds.effect)
        self.code_failures: dict[str, str] = {}
        """Why each code mod that raised was turned off."""
        self._sessions: dict[str, Session | None] = {}
        self.reload()
        self.show_title()
        adopt(self.settings, self.sounds)
        if keeper.guest:
            self.open(SecondCopy(self))
        report_troubles(self)

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    @property
    def mods(self) -> list[Mod]:
        return self.installed.mods

    @property
    def session(self) -> Session | None:
        """The saved run of the game that is showing: the main one, or a collection."""
        return self._sessions.get(game_of(self.catalog))

    @session.setter
    def session(self, session: Session | None) -> None:
        self._sessions[game_of(self.catalog)] = session

    def reload(self) -> None:
        """Reads the mods again, and the saved run with them."""
        self.installed = self.keeper.files.installed(self.base, self.settings)
        self._sessions.clear()
        self.sounds.forget_mods()
        for mod in (mod for mod in self.installed.code_mods if mod.failure):
            self._turn_off(CodeModError(mod.id, mod.failure))
        try:
            self._switch_to(self.installed.catalog)
        except CodeModError as error:
            self._turn_off(error)
            self.reload()

    def change_settings(self, **changes: object) -> None:
        self.keeper.change_settings(**changes)
        adopt(self.settings, self.sounds)
        if "language" in changes:
            self._language = self.settings.language
            self.tr = Translator(self.catalog.texts, self._language)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            with self._minding_code_mods():
                yield
        except Exception as error:
            if not (self.witness and self.witness.recover(error)):
                raise

    @contextmanager
    def _minding_code_mods(self) -> Iterator[None]:
        """A code mod that raises is named and turned off. Play goes back to the last save, which it never touched."""
        try:
            with blaming(self.installed.code_mods):
                yield
        except CodeModError as error:
            if error.mod not in self.settings.enabled_code_mods:
                raise
            log.warning("%s", error, exc_info=error.__cause__)
            self._turn_off(error)
            self.reload()
            self.show_title()

    def on_intent(self, intent: Intent, device: Device) -> None:
        self.receive(Intended(intent, device))

    def update(self, seconds: float) -> None:
        self.receive(Waited(seconds))

    def receive(self, gesture: Gesture) -> None:
        if may_act(gesture):
            self.keeper.scribe.catch_up()  # so that no more than one action is ever on its way to the disk
        self.device = device_of(gesture) or self.device
        with self.guarded():
            if self.witness:
                self.witness.note(gesture)
            self._pass(gesture)
            self.save_what_is_new()  # no screen, not even a code mod's, can forget to
        report_troubles(self)

    def _pass(self, gesture: Gesture) -> None:
        match gesture:
            case Waited(seconds):
                super().update(seconds)
                self.notice.update(seconds)
                self.herald.update(seconds)
                self.sounds.update(seconds)
            case Intended(Intent.FULLSCREEN):
                self.change_settings(fullscreen=not self.settings.fullscreen)
            case Intended(Intent.RELOAD) if self.on_trial:
                self.reload()
                self.practise(self.on_trial)
            case Intended(intent):
                self.pass_intent(intent)
            case gestures.PointerMoved(point):
                self.top.on_pointer_move(point)
            case gestures.PointerDown(point):
                self.pass_pointer_down(point)
            case gestures.PointerUp(point):
                self.top.on_pointer_up(point)
            case gestures.Typed(letters):
                self.top.type_in(letters)
            case gestures.Erased():
                self.top.erase()
            case gestures.Pasted():
                self.top.paste()
            case gestures.Struck(device, name):
                self.top.hear(device, name)
            case gestures.Unplugged() if not isinstance(self.top, Unplugged):
                self.open(Unplugged(self))

    def draw(self, painter: Painter) -> None:
        with self.guarded():
            self.draw_screens(painter, self._darkness / MAX_DARKNESS)
            self.herald.draw(painter)
            self.notice.draw(painter)
            draw_unsaved_tag(painter, self)

    # Places

    def show_title(self) -> None:
        self._darkness, self.on_trial = 0, None
        self._switch_to(self.installed.catalog)
        self._arrive(None)
        self.herald.dismiss()
        self.sounds.music("title")
        self.show(TitleScreen(self))

    def show_mods(self) -> None:
        about = self.on_trial or game_of(self.catalog)
        self.show_title()
        self.open(ModsScreen(self, about.partition(":")[0]))

    def show_run(self, session: Session) -> None:
        self._arrive(session)
        self.dress_for(session)
        self.show(screen_for(self, session))

    def dress_for(self, session: Session) -> None:
        """Takes on a run's words, darkness and music, and its terms as curses leave them."""
        if session.catalog.texts is not self.catalog.texts:
            self.tr = Translator(session.catalog.texts, self._language)
        view, self.catalog = session.view(), session.catalog
        self._darkness = view.darkness
        self.sounds.music(music_for(self.catalog, view))

    def step_aside(self, catalog: Catalog, darkness: int) -> None:
        """For play that is no run, with content of its own. The title puts the game's back."""
        self.catalog, self._darkness = catalog, darkness
        self.tr = Translator(catalog.texts, self._language)

    def practise(self, card: str) -> None:
        """If a reload has lost the card, the Mods screen says why."""
        self._switch_to(self.installed.catalog_with(card))
        self.on_trial = self.catalog.renames.get(card, card)
        if self.on_trial not in self.catalog.cards:
            self.show_mods()
            return
        self.show_run(Session.practice(self.catalog, self.new_options(), self.on_trial))
        if problems := [problem for mod in self.mods if self.on_trial in mod.cards for problem in mod.problems]:
            self.notice.show(self.tr("practice.problems", count=len(problems), first=problems[0].message), seconds=6)

    # Collections

    def saved_run_of(self, catalog: Catalog) -> Session | None:
        if (game := game_of(catalog)) not in self._sessions:
            self._sessions[game] = self.keeper.resume(catalog, self.installed.code_mods)
        return self._sessions[game]

    def play_collection(self, catalog: Catalog, *, afresh: bool) -> None:
        self._switch_to(catalog)
        if afresh or self.session is None:
            self.begin_run(self.new_options())
        else:
            self.show_run(self.session)

    def battle_system_of(self, catalog: Catalog) -> CoreDef:
        return core_for(
            catalog, standard_options(catalog, 0, self.settings.battle_cores.get(game_of(catalog), "")).core
        )

    def choose_battle_system(self, catalog: Catalog, core: str) -> None:
        """It is offered to the saved run too, for its next fight."""
        self.change_settings(battle_cores=self.settings.battle_cores | {game_of(catalog): core})
        if session := self.saved_run_of(catalog):
            session.set_core(core)
            self.keeper.save(session, self.installed.code_mods)

    # The run

    def new_options(self) -> RunOptions:
        seed = self.chance.randrange(FRESH_SEEDS) if self._seed is None else self._seed
        return standard_options(self.catalog, seed, self.settings.battle_cores.get(game_of(self.catalog), ""))

    def begin_run(self, options: RunOptions, day: str = "") -> None:
        if self.session:
            self.keeper.note_giving_up(self.session, self.installed.code_mods)
        self.session = session = Session.begin(self.catalog, options, day)
        self.keeper.note_beginning(session)
        self._go_on(session)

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
        self._steps_saved = len(session.log.steps)
        if session is self.session:
            self.keeper.save(session, self.installed.code_mods)

    def save_what_is_new(self) -> None:
        if (session := self.shown) and len(session.log.steps) != self._steps_saved and not session.failed_step:
            self.save(session)

    def end_run(self) -> None:
        self.session = None
        self.keeper.forget_run(self.catalog)
        self.show_mods() if self.catalog.collection else self.show_title()

    def refuse(self, refusal: Refusal) -> None:
        self.sounds.effect("refuse")
        self.notice.show(self.tr(f"refusal.{refusal}"))

    def describe_trouble(self, trouble: Trouble) -> str:
        return describe_trouble(self.tr, trouble)

    def _go_on(self, session: Session) -> None:
        self.save(session)
        self.herald.follow(self.tr, session, self.keeper.note_progress(session, self.installed.code_mods))
        self.show_run(session)
        if notices := session.view().notices:
            self.sounds.effect("page")
            self.notice.show(self.tr.join((describe_notice(self.tr, notice) for notice in notices), "space"), seconds=5)

    def _arrive(self, session: Session | None) -> None:
        self.shown, self._steps_saved = session, len(session.log.steps) if session else 0
        if self.witness:
            self.witness.mark()

    def _switch_to(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.tr = Translator(catalog.texts, self._language)
        self.saved_run_of(catalog)

    def _turn_off(self, error: CodeModError) -> None:
        self.code_failures[error.mod] = error.cause
        self.change_settings(
            enabled_code_mods=tuple(mod for mod in self.settings.enabled_code_mods if mod != error.mod)
        )
        words = Translator(self.base.texts, self._language)("code_mod.failed", mod=error.mod, cause=error.cause)
        self.notice.show(words, TROUBLE_SECONDS)
