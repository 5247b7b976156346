"""The short soak. `python -m tools.trials.soak` is the long one."""

from components.run import Ending
from game.session import Session
from tools.trials import soak


def test_a_short_soak_meets_no_error_and_every_run_ends(catalog):
    tally, failed = soak.soak(catalog, range(20))
    assert (failed, sum(tally[ending] for ending in Ending)) == ([], 20)


def test_the_soak_names_the_seed_of_a_run_that_does_not_end_or_that_raises(catalog, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(soak, "MOST_STEPS", 3)
        assert soak.soak(catalog, range(1))[1] == [0]
    monkeypatch.setattr(Session, "act", lambda *_: 1 / 0)
    assert soak.soak(catalog, range(1, 2))[1] == [1]
    told = capsys.readouterr().err
    assert ("EndlessRunError" in told, "ZeroDivisionError" in told) == (True, True)
