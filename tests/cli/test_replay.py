import json

import pytest

from game.replays.replay import encode_replay, replay_of
from game.session import Session, standard_options
from game.simulation import step

STEPS = 12


@pytest.fixture(scope="module")
def recording(catalog):
    session = Session.begin(catalog, standard_options(catalog, 2))
    while len(session.log.steps) < STEPS:
        step(session, "random")
    return encode_replay(replay_of(session))


@pytest.fixture
def file(recording, tmp_path):
    (path := tmp_path / "run.replay").write_bytes(recording)
    return path


def test_a_true_replay_is_verified_in_words_and_in_json(spiritboard, file):
    state_hash = json.loads(file.read_bytes())["state_hash"]
    told, ran = spiritboard("replay", file, "--verify"), spiritboard("replay", file, "--json")
    assert (told.status, ran.status, state_hash in told.out) == (0, 0, True)
    assert list(ran.json) == ["verified", "steps", "seed", "ending", "floors", "state_hash"]
    assert [ran.json[key] for key in ("verified", "seed", "ending", "state_hash")] == [True, 2, None, state_hash]


@pytest.mark.parametrize(
    ("change", "step", "words"),
    [
        (lambda replay: replay.update(state_hash="0"), STEPS, "changed or damaged"),
        (lambda replay: replay["steps"].pop(), STEPS - 1, "as recorded"),
        (lambda replay: replay["steps"].insert(0, ["LeftBattle", ""]), 1, "Step 1 cannot be played"),
        (lambda replay: replay["steps"].insert(0, ["Picked", 0, 99]), 1, "not among the moves"),
        (lambda replay: replay["steps"].insert(2, ["Danced"]), 3, "Step 3 is damaged"),
        (lambda replay: replay.update(state_hash="0", content="other"), STEPS, "have changed since"),
        (lambda replay: replay.update(state_hash="0", game_version="0.0.1"), STEPS, "version 0.0.1"),
        (lambda replay: replay["options"].update(summoner="nobody"), 0, "“nobody”"),
        (lambda replay: replay["options"].update(floors=10**9), 0, "No road has"),
        (lambda replay: replay.update(mods=["gone"]), None, "do not load: gone"),
        (lambda replay: replay.update(code_mods=["gone"]), None, "not turned on: gone"),
        (lambda replay: replay.update(replay=99), None, "newer version"),
        (lambda replay: replay.clear(), None, "no replay"),
    ],
)
def test_a_changed_replay_fails_with_its_step_and_cause(spiritboard, file, change, step, words):
    change(replay := json.loads(file.read_bytes()))
    file.write_text(json.dumps(replay))
    ran = spiritboard("replay", file, "--json")
    assert (ran.status, ran.json["verified"], ran.json["step"]) == (1, False, step)
    assert words in ran.json["error"]
    assert words in ran.err


def test_a_missing_file_is_named(spiritboard, tmp_path):
    ran = spiritboard("replay", tmp_path / "none.replay")
    assert (ran.status, "none.replay: The replay cannot be opened" in ran.err) == (1, True)
