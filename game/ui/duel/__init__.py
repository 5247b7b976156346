"""A duel of two people at one machine."""

from game.ui.duel.terms import DuelTermsScreen

__all__ = ["DuelTermsScreen"]
