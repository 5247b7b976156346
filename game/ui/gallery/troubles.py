"""What is said of damaged files, a second copy and an error."""

import errno
import os
from pathlib import Path

from game.saves.formats import RunSave
from game.saves.store import Store
from game.ui.gallery.studio import SETTLED, Studio
from game.ui.screens.troubles import BackupOffer, CrashReport, SecondCopy

_FOLDER = Path("~/.local/share/spiritboard")
_LOG = Path("~/.local/state/spiritboard/log/crash-20260101-234500.json")


def troubles(studio: Studio) -> None:
    app = studio.app
    studio.wait(SETTLED)
    for name, dialog in (
        ("backup_offer", BackupOffer(app, Store(_FOLDER / "run.json", RunSave))),
        ("second_copy", SecondCopy(app)),
        ("crash_report", CrashReport(app, _LOG, run_is_safe=True)),
    ):
        studio.open(dialog)
        studio.shoot(name)
        studio.leave()
    app.keeper.scribe.news.append(OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(_FOLDER / "run.json")))
    studio.wait(SETTLED)
    studio.shoot("saving_fails")
