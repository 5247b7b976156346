"""Times the whole `check` process on 500 and on 5,000 cards: `python -m tools.bench_check`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
SHAPES = ROOT / "tests" / "cases" / "japanese_cards.json"
FILES = 12
RUNS = 5
SMALL, LARGE = 500, 5000
MOST_SECONDS, MOST_RATIO = 2.0, 12.0


def japanese_set(count: int) -> list[dict[str, Any]]:
    """The shapes of a real set, over and over, each with an id, a name and figures of its own."""
    shapes = json.loads(SHAPES.read_text(encoding="utf-8"))["cards"]
    cards = []
    for number in range(count):
        shape = shapes[number % len(shapes)]
        card = shape | {"id": number + 1, "name": f"{shape['name']}{number + 1}"}
        card["cost"] = shape["cost"] | {"mp": 300 if number % 11 == 10 else 10 + number % 9 * 10}
        if "hp" in shape:
            card["hp"] = shape["hp"] + number % 3 * 10
        if shape["type"] == "spell":
            card["effect"] = f"対象に{number + 1}番目の呪いをかける"
        cards.append(card)
    return cards


def write_set(folder: Path, cards: list[dict[str, Any]]) -> Path:
    folder.mkdir(parents=True)
    for part in range(FILES):
        text = json.dumps({"cards": cards[part::FILES]}, ensure_ascii=False, indent=2)
        (folder / f"part_{part + 1:02}.json").write_text(text, encoding="utf-8")
    return folder


def time_check(mod: Path, count: int, home: Path) -> tuple[float, float]:
    """Seconds on the clock, and of CPU, which a busy machine disturbs less."""
    command = [sys.executable, "-m", "game", "check", str(mod), "--json"]
    start, before = time.perf_counter(), os.times()
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"SPIRITBOARD_HOME": str(home)}, capture_output=True)
    seconds, after = time.perf_counter() - start, os.times()
    if done.returncode or json.loads(done.stdout)["cards"] != count:
        raise SystemExit(f"check did not load all {count} cards\n{done.stderr.decode(errors='replace')}")
    return seconds, after.children_user + after.children_system - before.children_user - before.children_system


def main() -> int:
    medians = {}
    with tempfile.TemporaryDirectory() as scratch:
        for count in (SMALL, LARGE):
            mod = write_set(Path(scratch, f"set_{count}"), japanese_set(count))
            clock, cpu = zip(*(time_check(mod, count, Path(scratch, "home")) for _ in range(RUNS)), strict=True)
            medians[count] = statistics.median(clock)
            spread = f"median of {RUNS}, {min(clock):.2f} to {max(clock):.2f}"
            print(f"{count:>5} cards: {medians[count]:.2f} s ({spread}); CPU {statistics.median(cpu):.2f} s")
    ratio = medians[LARGE] / medians[SMALL]
    met = medians[LARGE] < MOST_SECONDS and ratio <= MOST_RATIO
    print(f"ratio {ratio:.1f}; the target, under {MOST_SECONDS:g} s and at most {MOST_RATIO:g} times, is", end=" ")
    print("met" if met else "missed")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
