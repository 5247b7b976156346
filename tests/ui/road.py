"""Puts the running game at a crossroads."""

from msgspec.structs import replace

from components.run import Crossroads, Scene, Trail
from game.session import Session
from systems.run import run
from systems.world import TABLE


def stand_before(game, wanted):
    """Next to the first node that `wanted` accepts, on the first road that has one. Returns its index."""
    app = game.app
    for seed in range(1, 200):
        world = run.start(app.catalog, replace(app.new_options(), seed=seed))
        session = Session(app.catalog, world)
        nodes = session.view().nodes
        if (goal := next((index for index, node in enumerate(nodes) if wanted(node)), None)) is not None:
            trail = [goal]
            while nodes[trail[0]].floor > 1:
                trail.insert(0, next(index for index, node in enumerate(nodes) if trail[0] in node.next))
            world.set(TABLE, Trail(tuple(trail[:-1])), Scene(Crossroads()))
            app.keeper.save(Session(app.catalog, world))
            app.reload()
            app.show_run(app.session)
            game.read_the_screen()
            return goal
    raise AssertionError("no road has such a node")
