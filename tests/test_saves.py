import json
import os
import shutil
from pathlib import Path

import msgspec
import pytest

from components.board_actions import Concede
from components.terms import OPPONENT
from game import simulation
from game.replays.replay import read_replay
from game.saves.files import PlayerFiles
from game.saves.formats import VERSION, RunSave
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.saves.store import UnreadableError
from game.session import Session, standard_options
from tools.trials import headlong

RELEASED = Path(__file__).parent / "saves"


def mid_battle(catalog):
    session = Session.begin(catalog, standard_options(catalog, 4))
    for _ in range(25):
        simulation.step(session, "novice")
    assert session.battle
    return session


def test_a_saved_run_resumes_as_it_was(catalog):
    session = mid_battle(catalog)
    PlayerFiles().run.write(RunSave(session.state()))
    assert PlayerFiles().resume(catalog).state_hash() == session.state_hash()


def test_with_no_files_there_is_nothing_to_resume(catalog, home):
    assert PlayerFiles().resume(catalog) is None
    assert not home.exists()


def hollowed(save):
    save["session"]["run"][1] = []
    return json.dumps(save).encode()


DAMAGE = {
    "empty": lambda save: b"",
    "cut": lambda save: json.dumps(save).encode()[:500],
    "garbled": lambda save: bytes(range(128, 256)),
    "another shape": lambda save: b"[1, 2]",
    "hollow": hollowed,
    "an unknown core": lambda save: json.dumps(save).replace('"core": "board"', '"core": "dice"').encode(),
    "an unknown card": lambda save: json.dumps(save).replace('"yurei"', '"gone"').encode(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unreadable_save_is_refused_and_never_written_over(catalog, home, damage):
    save = RunSave(mid_battle(catalog).state())
    PlayerFiles().run.write(save)
    damaged = DAMAGE[damage](json.loads((home / "run.json").read_bytes()))
    (home / "run.json").write_bytes(damaged)
    files = PlayerFiles()

    with pytest.raises(UnreadableError) as refusal:
        files.resume(catalog)
    assert refusal.value.damaged
    assert (home / "run.json").read_bytes() == damaged

    files.run.write(save)
    assert (home / "run.kept-1.json").read_bytes() == damaged
    assert PlayerFiles().resume(catalog) is not None


def test_a_card_that_is_only_on_offer_must_exist_too(catalog, home):
    save = json.loads((RELEASED / "v1" / "run-stall.json").read_bytes())
    scene = next(part for part in save["session"]["run"][0] if part["is"] == "Scene")
    scene["now"]["wares"][0]["card"]["id"] = "gone"
    home.mkdir()
    (home / "run.json").write_text(json.dumps(save))
    with pytest.raises(UnreadableError):
        PlayerFiles().resume(catalog)


def test_a_failed_write_leaves_the_old_file_whole(monkeypatch):
    PlayerFiles().profile.write(Profile(("yurei",)))

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        PlayerFiles().profile.write(Profile(("yurei", "kappa")))
    assert PlayerFiles().profile.read() == Profile(("yurei",))


@pytest.mark.parametrize(
    "sample", sorted(RELEASED.glob("v*/run-*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_runs_saved_by_a_release_still_play_to_an_end(catalog, home, sample):
    home.mkdir()
    shutil.copy(sample, home / "run.json")
    session = PlayerFiles().resume(catalog)
    first = len(session.log.steps)
    while session.ending is None:
        simulation.step(session, "random") if len(session.log.steps) < first + 10 else headlong.step(session, 8)
    assert session.view().floor >= 1


def test_the_first_released_settings_and_profile_still_open(home):
    shutil.copytree(RELEASED / "v1", home)
    assert PlayerFiles().settings.read() == Settings(language="ja", fullscreen=True, speed=4)
    assert PlayerFiles().profile.read() == Profile(codex=("yurei", "kappa"))


def opened(catalog, home, name):
    home.mkdir(exist_ok=True)
    shutil.copy(RELEASED / name, home / "run.json")
    return PlayerFiles().resume(catalog)


def is_within(saved, now):
    """Whether all that was saved is still there, whatever has been added."""
    if isinstance(saved, dict):
        return all(key in now and is_within(value, now[key]) for key, value in saved.items())
    if isinstance(saved, list):
        return len(saved) == len(now) and all(map(is_within, saved, now))
    return saved == now


NOW_TOLD = {"prologue": "introduction", "epilogue": "defeat", "tale": "well", "tale-answered": "well"}


@pytest.mark.parametrize("name", sorted(path.stem.removeprefix("run-") for path in RELEASED.glob("v1/run-*.json")))
def test_runs_of_the_first_release_resume_at_the_same_point_with_nothing_lost(catalog, home, name):
    session = opened(catalog, home, f"v1/run-{name}.json")
    saved, now = json.loads((home / "run.json").read_bytes())["session"], msgspec.to_builtins(session.state())
    worlds = [(saved["run"], now["run"])]
    if saved["battle"]:
        worlds.append((saved["battle"]["state"], now["battle"]["state"]))
    for before, after in worlds:
        before, after = ([{part["is"]: part for part in entity} for entity in world] for world in (before, after))
        if name in NOW_TOLD:
            assert session.view().scene.at.scenario == NOW_TOLD[name]
            del before[0]["Scene"]
        elif name == "mid-hunt" and "Scene" in before[0]:
            del before[0]["Scene"]["now"]["prize"]["gain"]  # it now comes by recruiting
        assert is_within(before, after)


def test_a_tale_that_was_answered_shows_what_came_of_that_answer(catalog, home):
    passage = opened(catalog, home, "v1/run-tale-answered.json").view().passage
    assert (passage.words, passage.answers) == (catalog.tales["well"].answers[1].outcome, {})


@pytest.mark.parametrize(("name", "spirit", "darkness"), [("hunt", "nure_onna", 25), ("warden", "gashadokuro", 10)])
def test_a_fight_for_a_spirit_saved_by_the_first_release_gives_it_exactly_once(catalog, home, name, spirit, darkness):
    session = opened(catalog, home, f"v1/run-mid-{name}.json")
    PlayerFiles().run.write(RunSave(session.state()))
    session = PlayerFiles().resume(catalog)
    while session.battle.acting != OPPONENT:
        simulation.step(session, "novice")
    session.act(OPPONENT, Concede())
    session.leave_battle()
    view = session.view()
    assert (view.gathered, [copy.id for copy in view.deck].count(spirit), view.darkness) == ((spirit,), 1, darkness)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize("name", ["settings", "profile"])
def test_the_settings_and_profile_of_version_two_open_with_nothing_lost(home, name):
    shutil.copytree(RELEASED / "v2", home)
    saved = json.loads((home / f"{name}.json").read_bytes())
    assert is_within(saved | {"version": VERSION}, as_json(getattr(PlayerFiles(), name).read()))


@pytest.mark.parametrize("name", sorted(path.name for path in RELEASED.glob("v2/run-*.json")))
def test_runs_of_version_two_resume_with_nothing_lost(catalog, home, name):
    session, saved = opened(catalog, home, f"v2/{name}"), json.loads((home / "run.json").read_bytes())
    assert is_within(saved["session"], as_json(session.state()))
    assert is_within(saved.get("log", {}), as_json(session.log))


def test_a_replay_of_version_two_is_still_read_whole():
    path = RELEASED / "v2/night.replay"
    assert is_within(json.loads(path.read_bytes()), as_json(read_replay(path)))


def test_a_collection_saved_in_a_fight_by_version_two_goes_on_with_its_scenario(catalog, home):
    (home / "collections").mkdir(parents=True)
    shutil.copy(RELEASED / "v2/collection-village.json", home / "collections/run-village.json")
    session = PlayerFiles().resume(PlayerFiles().installed(catalog, Settings()).collections["village"])
    assert session.order.enemies == ("village:wolf",)
    while session.ending is None:
        simulation.step(session, "novice")
    assert [(quest.id, quest.done) for quest in session.view().journal] == [("lost_bell", True)]
