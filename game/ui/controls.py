"""Things on a screen that can be focused and pressed, and how focus moves among them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.ui.geometry import Box


class Look(Enum):
    CUSTOM = auto()
    """Its screen draws it."""
    MENU = auto()
    PLAQUE = auto()
    GRAND = auto()
    LINK = auto()


@dataclass(frozen=True, slots=True)
class Control:
    id: Hashable
    box: Box
    press: Callable[[], object] = lambda: None
    look: Look = Look.CUSTOM
    label: str = ""
    note: str = ""
    """A price or a stake, set beside the label."""
    dimmed: bool = False
    """It can still be pressed, and then says why it is refused."""
    draggable: bool = False


def neighbour(controls: Sequence[Control], origin: Control, direction: tuple[int, int]) -> Control | None:
    """The nearest control that way, much preferring one in line with the origin."""
    dx, dy = direction
    here = origin.box

    def cost(control: Control) -> float:
        box = control.box
        gap_x = max(0, box.left - here.right, here.left - box.right)
        gap_y = max(0, box.top - here.bottom, here.top - box.bottom)
        ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        off_centre = abs(box.centre.y - here.centre.y) if dx else abs(box.centre.x - here.centre.x)
        return ahead + aside * 3 + off_centre * 0.5

    def lies_that_way(box: Box) -> bool:
        beyond = (box.centre.x - here.centre.x) * dx + (box.centre.y - here.centre.y) * dy
        return beyond > (min(box.width, here.width) if dx else min(box.height, here.height)) / 2

    return min((control for control in controls if lies_that_way(control.box)), key=cost, default=None)
