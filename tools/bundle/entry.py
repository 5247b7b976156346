"""Where the bundle starts."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker of `sim` is this same program, started again
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # as on Windows, with no console
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115 - open until the end

    from game.cli.main import main

    sys.exit(main())
