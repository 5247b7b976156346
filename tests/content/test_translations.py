import re

import pytest

from components.refusals import Refusal


def slots(table):
    """A singular form may spell its number out."""
    return {
        key: set(re.findall(r"\{(\w+)\}", text)) - ({"count"} if key.endswith(".one") else set())
        for key, text in table.items()
    }


def test_both_tables_have_the_same_keys_and_slots(catalog):
    assert slots(catalog.texts["ja"]) == slots(catalog.texts["en"])


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_refusal_has_words(catalog, language):
    assert [refusal for refusal in Refusal if not catalog.texts[language].get(f"refusal.{refusal}")] == []
