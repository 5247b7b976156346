from systems.scenario.library import tales_in
from tests.cards import written_cards

KINDS = ("spirits", "items", "spells", "charms", "generals", "opponents", "tales", "summoners", "cores")


def test_json_lists_every_kind_by_id(spiritboard, catalog):
    ran = spiritboard("content", "--json")
    ids = {kind: [entry["id"] for entry in ran.json[kind]] for kind in KINDS}
    assert (ran.status, ran.err) == (0, "")
    assert ids["spirits"] == [card.id for card in written_cards(catalog).values() if card.is_spirit]
    assert sorted(ids["spirits"] + ids["items"] + ids["spells"] + ids["charms"]) == sorted(written_cards(catalog))
    assert (ids["tales"], ids["summoners"]) == ([tale.id for tale in tales_in(catalog)], list(catalog.summoners))
    assert {catalog.encounters[name].kind for name in ids["generals"]} == {"middle_general", "last_general"}
    assert {catalog.encounters[name].kind for name in ids["opponents"]} == {"opponent"}
    assert ids["cores"] == ["board", "command", "cards"]


def test_the_listing_for_people_is_in_their_language(spiritboard, catalog):
    for language in ("en", "ja"):
        out = spiritboard("--lang", language, "content").out
        assert [card.id for card in written_cards(catalog).values() if card.name[language] not in out] == []
