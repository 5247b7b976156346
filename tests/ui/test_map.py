import pytest
from msgspec.structs import replace

from components.run import FLOOR_RANGE
from game.posing.road import Wayfarer
from game.session import Session, standard_options
from game.ui.geometry import SCREEN, Point
from game.ui.input.intents import Intent
from tests.ui.devices import Keyboard, Mouse, Pad, route
from tests.ui.road import stand_before


def in_sight(game, node):
    box = game.screen.controls()[node].box
    return box.left >= 0 and box.right <= SCREEN.right


def point_at(game, event, x, y, *words):
    game.send(event, "mousemove", "--window", game.window_id, round(x), round(y), *words)


@pytest.mark.parametrize("floors", FLOOR_RANGE)
def test_nodes_keep_apart_on_the_paper_and_the_next_ones_start_in_sight(display, catalog, floors):
    from game.ui.screens.map.chart import PAPER, Chart
    from game.ui.screens.map.scroll import Scroll

    for seed in range(20):
        chart = Chart(Session.begin(catalog, replace(standard_options(catalog, seed), floors=floors)).view())
        for index in range(len(chart.nodes)):
            box = chart.target(index)
            assert PAPER.holds(Point(box.left, box.top))
            assert PAPER.holds(Point(box.right, box.bottom))
            assert sum(box.grown(25).holds(place) for place in chart.places) == 1
        for start, end in chart.links:
            assert SCREEN.grown(-100).holds(Scroll(chart.place(start).x).on_screen(chart.place(end)))


@pytest.mark.parametrize("device_kind", [Keyboard, Pad])
def test_the_scroll_follows_the_focus_to_every_node(open_game, device_kind):
    game = open_game()
    stand_before(game, lambda node: node.floor == 1)
    device, last = device_kind(game), len(game.screen.view.nodes) - 1
    assert not in_sight(game, last)
    for node in range(last + 1):
        for intent in route(game.screen, node):
            device.tap(intent)
        game.tick(6)
        assert game.screen.focus == node
        assert in_sight(game, node)

    device.tap(Intent.CONFIRM)
    game.tick(10)
    assert game.app.session.view().trail == ()
    assert game.screen.focus == 0
    assert in_sight(game, 0)


def test_the_pointer_winds_the_scroll_by_edge_by_dragging_and_by_the_overview(open_game):
    from game.ui.screens.map.overview import shrunk

    game = open_game()
    first = stand_before(game, lambda node: node.floor == 1)
    road, last = game.screen, len(game.screen.view.nodes) - 1

    x, y = road.controls()[first].box.centre
    point_at(game, "on_mouse_press", x, y, "mousedown", 1)
    point_at(game, "on_mouse_release", x - 150, y, "mouseup", 1)
    assert road.scroll.left == pytest.approx(150, abs=1)
    assert road.walk is None

    point_at(game, "on_mouse_motion", 1275, 300)
    game.tick(25)
    assert in_sight(game, last)

    point_at(game, "on_mouse_release", *shrunk(road.chart.places[first + 1]), "click", 1)
    game.tick(10)
    assert road.focus == first + 1
    assert in_sight(game, first)
    assert road.walk is None


def test_the_walk_is_quicker_at_a_higher_speed_and_a_press_ends_it(open_game):
    game = open_game()
    frames = {}
    for speed in (1, 4):
        game.app.change_settings(speed=speed)
        node, road = stand_before(game, lambda node: node.floor == 2), game.screen
        Mouse(game).press(node)
        frames[speed] = 0
        while game.screen is road:
            assert node not in game.app.session.view().trail
            game.tick()
            frames[speed] += 1
        assert game.app.session.view().trail[-1] == node
    assert frames[1] > 3 * frames[4]

    for device in (Mouse(game), Keyboard(game)):
        node = stand_before(game, lambda node: node.floor == 2)
        device.press(node)
        game.draw()
        device.press_now(node)
        assert game.app.session.view().trail[-1] == node


@pytest.mark.parametrize(("darkness", "answer", "floors"), [(94, None, 12), (95, "back", 11), (95, "yes", 12)])
def test_the_road_to_a_victory_that_would_fill_the_darkness_asks_first(open_game, catalog, darkness, answer, floors):
    game = open_game()
    game.app.show_run(session := Wayfarer(catalog, 12, darkness).at_the_crossroads())
    keyboard = Keyboard(game)
    keyboard.press(len(session.view().nodes) - 1)
    if answer:
        keyboard.press(answer)
    game.tick(300)
    assert len(session.view().trail) == floors


def test_a_place_further_on_leads_the_focus_to_the_first_step_towards_it(open_game, catalog):
    game = open_game()
    game.app.show_run(session := Wayfarer(catalog, 1).at_the_crossroads())
    nodes = session.view().nodes
    goal = max(index for index, node in enumerate(nodes) if node.floor == 2)
    Keyboard(game).press(goal)
    assert goal in nodes[game.screen.focus].next
    assert (session.view().trail, "further on" in game.app.notice.text) == ((), True)
