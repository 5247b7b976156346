"""What to press next in order to carry out a step, from wherever the pupil has got to."""

from collections.abc import Hashable
from typing import NamedTuple

from components import board_actions as do
from components.board_actions import BoardAction
from components.terms import OPPONENT
from game.text.translator import Translator
from game.ui.board.layout import InHand, OnKing, OnTile
from game.ui.controls import Control, Look
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt, steering


class Gesture(NamedTuple):
    source: InHand | OnTile | None
    """What is selected first."""
    target: Hashable


def gesture_for(action: BoardAction) -> Gesture:
    match action:
        case do.Summon(card, tile) | do.SetFaceDown(card, tile) | do.Cast(card, int(tile)):
            return Gesture(InHand(card), OnTile(tile))
        case do.Move(tile, to) | do.Swap(tile, to) | do.AttackSpirit(tile, to):
            return Gesture(OnTile(tile), OnTile(to))
        case do.AttackKing(tile):
            return Gesture(OnTile(tile), OnKing(OPPONENT))
        case do.Appear(tile) | do.Lurk(tile) | do.Raise(tile):
            return Gesture(OnTile(tile), action)
        case do.Offer(card) | do.Cast(card):
            return Gesture(InHand(card), action)
        case do.PlayItem(card):
            return Gesture(None, InHand(card))
    return Gesture(None, "main")


def next_press(action: BoardAction, selection: object, menu: list[Control] | None) -> Hashable:
    """The id of a control, or None if something must first be let go."""
    source, target = gesture_for(action)
    if menu is not None:
        return action if any(entry.id == action for entry in menu) else None
    if selection == source:
        return target
    return source if selection is None else None


def describe_press(tr: Translator, device: Device, control: Control | None, focus: Hashable) -> str:
    """In the words of the device in the player's hands, and of its present bindings."""
    if control is None:
        how = "mouse" if device is Device.MOUSE else "key"
        return tr(f"tutorial.let_go.{how}", key=prompt(tr, device, Intent.CANCEL))
    what = _name(tr, control)
    if device is Device.MOUSE:
        return tr("tutorial.click", what=what)
    confirm = prompt(tr, device, Intent.CONFIRM)
    if control.id == "main":
        return tr("tutorial.press", key=prompt(tr, device, Intent.END_TURN), what=what)
    if control.id == focus:
        return tr("tutorial.press", key=confirm, what=what)
    if isinstance(control.id, do.Appear | do.Raise):
        return tr("tutorial.reach", key=prompt(tr, device, Intent.COMMANDS), what=what, confirm=confirm)
    return tr("tutorial.steer", keys=steering(tr, device), what=what, confirm=confirm)


def _name(tr: Translator, control: Control) -> str:
    if control.look is not Look.CUSTOM:
        return tr("tutorial.button", label=control.label)
    return tr(f"tutorial.marked.{type(control.id).__name__}")
