"""What the player is asked when a file is damaged, the game is running twice, or it has failed."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.saves.store import Store
from game.ui.screens.dialog import Dialog, Row

if TYPE_CHECKING:
    from game.ui.app import App


class BackupOffer(Dialog):
    def __init__(self, app: App, store: Store[Any]) -> None:
        super().__init__(app)
        self._store, files = store, app.keeper.files
        self._what = "settings" if store is files.settings else "profile" if store is files.profile else "run"

    def title(self) -> str:
        return self.app.tr(f"backup.title.{self._what}")

    def text(self) -> str:
        return self.app.tr("backup.text", name=self._store.path.name, folder=self._store.path.parent)

    def rows(self) -> list[Row]:
        tr = self.app.tr
        return [
            Row("restore", tr("backup.restore"), partial(self._answer, restore=True)),
            Row("decline", tr("backup.decline"), partial(self._answer, restore=False)),
        ]

    def cancel(self) -> None:
        """The file cannot be used until there is an answer, and a stray press must not give one."""
        self.focus = "decline"

    def _answer(self, *, restore: bool) -> None:
        app = self.app
        app.keeper.answer_offer(self._store, restore=restore)
        if self._what == "settings":
            app.change_settings(language=app.settings.language)
        app.reload()
        app.show_title()


class SecondCopy(Dialog):
    def title(self) -> str:
        return self.app.tr("guest.title")

    def text(self) -> str:
        return self.app.tr("guest.text")

    def rows(self) -> list[Row]:
        tr = self.app.tr
        return [Row("quit", tr("menu.quit"), self._quit), Row("back", tr("guest.go_on"), self.cancel)]

    def _quit(self) -> None:
        self.app.quitting = True


class CrashReport(Dialog):
    def __init__(self, app: App, log: Path | None, *, run_is_safe: bool) -> None:
        super().__init__(app)
        self.log, self._run_is_safe = log, run_is_safe

    def title(self) -> str:
        return self.app.tr("crash.title")

    def text(self) -> str:
        tr = self.app.tr
        place = tr("crash.log", path=self.log) if self.log else tr("crash.no_log")
        return tr.join([tr("crash.saved") * self._run_is_safe, place], "space")

    def rows(self) -> list[Row]:
        copy = [Row("copy", self.app.tr("crash.copy"), self._copy)] if self.log else []
        return [Row("back", self.app.tr("crash.go_on"), self.cancel), *copy]

    def _copy(self) -> None:
        self.app.write_clipboard(str(self.log))
        self.app.notice.show(self.app.tr("crash.copied"))
