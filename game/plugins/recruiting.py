"""Recruiting: a defeated enemy that names a spirit joins the summoner as that spirit."""

from game.api import ModApi, Victory


def register(api: ModApi) -> None:
    api.on_victory(_recruit)


def _recruit(victory: Victory) -> None:
    for enemy in victory.defeated:
        if enemy.recruit:
            victory.add_card(enemy.recruit)
