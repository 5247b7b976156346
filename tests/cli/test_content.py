from systems.scenario.library import tales_in
from tests.cards import written_cards
from tests.docs.pages import DOCS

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


def test_what_cannot_be_collected_is_marked_and_the_page_has_the_same_counts(spiritboard):
    listing, page = spiritboard("content", "--json").json, (DOCS / "content.md").read_text(encoding="utf-8")
    marked = [line.split()[0] for line in spiritboard("content").out.splitlines() if "[not collectible]" in line]
    assert marked == [card["id"] for kind in KINDS[:4] for card in listing[kind] if not card["collectible"]]
    for kind in KINDS[:4]:
        assert f"| {len(listing[kind])} {kind} | {sum(card['collectible'] for card in listing[kind])} |" in page


def test_an_id_of_any_length_is_parted_from_its_name(spiritboard):
    ids = [entry["id"] for entries in spiritboard("content", "--json").json.values() for entry in entries]
    assert [line.split()[0] for line in spiritboard("content").out.splitlines() if line.startswith(" ")] == ids
