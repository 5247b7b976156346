"""What a save costs the frame that makes it, over whole runs.

python -m tools.trials.save_cost [--runs 3]
"""

import argparse
import gc
import statistics
import tempfile
import time

from game.mods.loader import load_catalog
from game.saves.files import PlayerFiles
from game.saves.keeper import keeping
from game.session import Session, standard_options
from tools.trials import headlong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=3)
    runs, catalog, costs, sizes = parser.parse_args().runs, load_catalog()[0], [], []
    gc.freeze()  # as the game does once it has loaded
    with tempfile.TemporaryDirectory() as home, keeping(PlayerFiles(home)) as keeper:
        for seed in range(runs):
            session = Session.begin(catalog, standard_options(catalog, seed))
            while session.ending is None:
                headlong.step(session, patience=20)
                start = time.thread_time()
                keeper.save(session)
                costs.append((time.thread_time() - start) * 1000)
                keeper.scribe.catch_up()
                sizes.append(keeper.files.run.path.stat().st_size)
    print(f"{len(costs)} saves, the largest of {max(sizes) / 1000:.0f} kB")
    print(f"CPU ms in the frame: median {statistics.median(costs):.2f}, most {max(costs):.2f}")


if __name__ == "__main__":
    main()
