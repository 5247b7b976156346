"""What every kind of event needs in order to become animation."""

from components.definitions import CardDef
from components.terms import CardCopy, Element, Tile
from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.board.stage import Stage
from game.ui.geometry import Point
from game.ui.sounds import Sounds


class Beats:
    def __init__(self, stage: Stage, tr: Translator, sounds: Sounds) -> None:
        self.stage, self.tr, self.sounds, self.sparks = stage, tr, sounds, stage.sparks

    def centre(self, tile: Tile) -> Point:
        figure = self.stage.figures.get(tile)
        if figure is None:
            return layout.tile_box(tile, self.stage.lanes).centre
        return layout.spot(tile, self.stage.lanes, figure.owner).centre

    def feet(self, tile: Tile) -> Point:
        return self.centre(tile).moved(0, layout.figure_size(self.stage.lanes) * 0.38)

    def card(self, copy: CardCopy) -> CardDef:
        return self.stage.catalog.cards[copy.id]

    def element(self, tile: Tile) -> Element:
        copy = self.stage.figures[tile].card
        return self.card(copy).element if copy else Element.NEUTRAL

    def say(self, tile: Tile, words: str, colour: theme.Colour = theme.LAMPLIGHT, size: float = 22) -> None:
        self.sparks.pop(self.centre(tile), words, colour, size)
