"""Runs to make replays of."""

from game.session import Session, standard_options
from game.simulation import step


def played(catalog, core="command", seed=2):
    session = Session.begin(catalog, standard_options(catalog, seed, core))
    while not session.ending:
        step(session, "random")
    return session
