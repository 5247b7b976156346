"""Whatever a mod's cards do, the events alone must bring the picture to where the battle really is."""

from msgspec.structs import replace

from components.definitions import CardKind
from game.session import Session, standard_options
from game.simulation import step
from game.ui.board.stage import Stage
from tests.play.invention import invented_set

SETS = 4


def in_battle(catalog, seed):
    cards = invented_set(seed)
    deck = tuple(card.id for card in cards.values() if card.kind is not CardKind.CHARM)
    foes = {name: replace(foe, deck=deck, opening=(), income_change=0) for name, foe in catalog.encounters.items()}
    summoners = {name: replace(summoner, deck=tuple(cards)) for name, summoner in catalog.summoners.items()}
    catalog = replace(catalog, cards=cards, encounters=foes, summoners=summoners)
    session = Session.begin(catalog, standard_options(catalog, seed))
    while session.battle is None:
        step(session, "random")
    return session


def test_events_lead_the_stage_to_the_real_state(open_game, catalog, monkeypatch):
    checked = []
    catch_up = Stage.catch_up

    def compare_first(stage, seat):
        view = seat.view
        if hasattr(stage, "view"):
            spirits = {tile: seen.spirit for tile, seen in enumerate(view.tiles) if seen.spirit}
            assert {t: (f.owner, f.card, f.face_down, f.hp) for t, f in stage.figures.items()} == {
                t: (s.owner, s.card, s.face_down, s.hp or 0) for t, s in spirits.items()
            }
            assert stage.lands == [tile.land for tile in view.tiles]
            assert stage.candles == [side.candles.lit for side in view.sides]
            assert stage.mana == [side.mana.amount for side in view.sides]
            checked.append(view)
        catch_up(stage, seat)

    monkeypatch.setattr(Stage, "catch_up", compare_first)
    game = open_game()
    game.app.change_settings(speed=8)
    for seed in range(SETS):
        session = in_battle(catalog, seed)
        game.app.catalog = session.catalog
        game.app.show_run(session)
        director, frame = game.screen.director, 0
        while session.battle.outcome is None or not director.settled:
            if director.awaits_player:
                director.act(session.battle.suggest("novice", session.agent_seed()))
            game.app.update(0.05)
            frame += 1
            game.screen.focus = game.screen.controls()[frame % len(game.screen.controls())].id
            game.window.painter.begin(game.window.viewport_now(), frame)
            game.app.draw(game.window.painter)
    assert len(checked) > 20 * SETS
