"""Tells the player of whatever the keeper has met."""

from __future__ import annotations

import errno
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.saves.keeper import ModsGone, Trouble
from game.saves.store import UnreadableError
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import WIDTH, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import measure
from game.ui.screens.troubles import BackupOffer, CrashReport, SecondCopy

if TYPE_CHECKING:
    from game.ui.app import App

TROUBLE_SECONDS = 10
MOST_NAMED = 5
_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.ETIMEDOUT: "slow",
}
_TAG_CENTRE = Point(WIDTH / 2, 11)


def describe_trouble(tr: Translator, trouble: Trouble) -> str:
    if isinstance(trouble, OSError):
        cause = tr(f"file.cause.{_CAUSES[trouble.errno]}") if trouble.errno in _CAUSES else trouble.strerror
        return tr("file.unwritable", cause=cause, path=trouble.filename or "")
    if isinstance(trouble, ModsGone):
        return tr("file.mods_gone", mods=tr.join(trouble.mods[:MOST_NAMED]))
    if trouble.missing:
        return tr("file.needs_mods", missing=tr.join(trouble.missing[:MOST_NAMED]))
    if trouble.newer:
        return _describe_newer(tr, [trouble])
    return tr("file.damaged", path=trouble.path)


def _describe_newer(tr: Translator, troubles: list[UnreadableError]) -> str:
    """Only a text mod of the first release asks for `path`."""
    paths = [trouble.path for trouble in troubles]
    return tr("file.newer", names=tr.join(path.name for path in paths), path=tr.join(map(str, paths)))


def _describe_all(tr: Translator, troubles: list[Trouble]) -> Iterator[str]:
    """A newer version leaves several files at once, which one sentence covers."""
    newer = [each for each in troubles if isinstance(each, UnreadableError) and each.newer]
    if newer:
        yield _describe_newer(tr, newer)
    yield from (describe_trouble(tr, each) for each in troubles if each not in newer)


def report_troubles(app: App) -> None:
    keeper = app.keeper
    if troubles := keeper.take_troubles():
        earlier = [app.notice.text] * bool(app.code_failures and app.notice.text)  # it may be their cause
        app.notice.show(" ".join([*earlier, *_describe_all(app.tr, troubles)]), TROUBLE_SECONDS)
    if keeper.offers and not isinstance(app.top, BackupOffer | SecondCopy | CrashReport):
        app.open(BackupOffer(app, next(iter(keeper.offers))))


def draw_unsaved_tag(painter: Painter, app: App) -> None:
    """A notice passes. This stays for as long as nothing is being saved."""
    if (app.keeper.guest or app.keeper.scribe.failure) and not app.notice.text:
        words = app.tr("file.not_saving")
        painter.picture("ui/plaque", Box.around(_TAG_CENTRE, measure(words, theme.SMALL) + 56, 28), theme.BLOOD)
        painter.text(words, _TAG_CENTRE, theme.SMALL, theme.GOFUN, Align.CENTRE)
