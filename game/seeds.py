"""Seeds as people give them: a number, a word, or the day."""

from datetime import UTC, date, datetime

from systems.dice import derive_seed

LARGEST_SEED = 2**63 - 1
_DAILY_SEEDS = 10**9


def seed_of(text: str) -> int | None:
    """A whole number is itself, and any other word stands for one. None for a number that is too large."""
    try:
        number = int(text)
    except ValueError:
        return derive_seed(ascii(text)) % LARGEST_SEED
    return number if abs(number) <= LARGEST_SEED else None


def today() -> date:
    """In UTC, so that the day's road is the same one everywhere."""
    return datetime.now(UTC).date()


def daily_seed(day: date) -> int:
    return derive_seed("daily", day.isoformat()) % _DAILY_SEEDS
