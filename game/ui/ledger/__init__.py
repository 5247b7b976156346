"""The piles of cards and the log of a fight, as pages under tabs."""

from game.ui.ledger.pages import Chronicle, Pile
from game.ui.ledger.screen import LedgerScreen

__all__ = ["Chronicle", "LedgerScreen", "Pile"]
