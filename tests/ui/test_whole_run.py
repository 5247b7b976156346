import pytest

from game.simulation import play_run
from game.ui.screens.result import ResultScreen
from game.ui.screens.title import TitleScreen
from tests.ui.devices import Keyboard, Mouse, Pad
from tests.ui.pilot import Pilot


@pytest.mark.parametrize(("device_kind", "seed"), [(Mouse, 1), (Keyboard, 2), (Pad, 3)])
def test_a_run_is_played_from_title_to_result_and_back(open_game, catalog, device_kind, seed):
    game = open_game(seed)
    game.app.change_settings(speed=8)
    device = device_kind(game)
    pilot = Pilot(game, device)

    assert isinstance(game.screen, TitleScreen)
    device.press("begin")
    pilot.play_until(lambda: isinstance(game.screen, ResultScreen))

    # The same choices with no window reach the same state, so every press did what was meant and drawing nothing.
    assert game.app.session.state_hash() == play_run(catalog, "novice", seed).state_hash
    assert pilot.screens_seen[:3] == ["TellingScreen", "MapScreen", "BoardScreen"]
    assert pilot.screens_seen[-2:] == ["TellingScreen", "ResultScreen"]

    device.press("title")
    assert isinstance(game.screen, TitleScreen)
    assert game.app.session is None
    assert open_game().app.session is None
