"""Three ways to press a control. Each sends only what its real device could."""

from collections import deque

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import get_mapping

from game.ui.controls import neighbour
from game.ui.input.intents import DIRECTIONS, Intent


def route(screen, target):
    """The fewest directions that bring the focus to a control."""
    controls = screen.controls()
    paths, queue = {screen.focused().id: []}, deque([screen.focused(controls)])
    while target not in paths:
        assert queue, f"{target} cannot be reached on {type(screen).__name__}"
        here = queue.popleft()
        for intent, direction in DIRECTIONS.items():
            if (there := neighbour(controls, here, direction)) and there.id not in paths:
                paths[there.id] = [*paths[here.id], intent]
                queue.append(there)
    return paths[target]


class Mouse:
    def __init__(self, game):
        self.game = game
        self.drags = 0

    def place_of(self, target):
        box = next(control.box for control in self.game.screen.controls() if control.id == target)
        viewport = self.game.window.viewport_now()
        x, y = viewport.to_real(box.centre)
        return "mousemove", "--window", self.game.window_id, round(x), round(viewport.height - y)

    def press(self, target):
        self.game.read_the_screen()
        self.press_now(target)

    def press_now(self, target):
        self.game.send("on_mouse_release", *self.place_of(target), "click", "--delay", 0, 1)

    def bring(self, source, target):
        """Every other time by dragging."""
        self.drags += 1
        self.game.read_the_screen()
        if self.drags % 2:
            self.press(source)
            self.press(target)
        else:
            self.game.send("on_mouse_press", *self.place_of(source), "mousedown", 1)
            self.game.send("on_mouse_drag", "mousemove_relative", "--", 0, -30)
            self.game.draw()
            self.game.send("on_mouse_release", *self.place_of(target), "mouseup", 1)


class Steered:
    def __init__(self, game):
        self.game = game

    def press(self, target):
        self.game.read_the_screen()
        self.press_now(target)

    def press_now(self, target):
        for intent in [*route(self.game.screen, target), Intent.CONFIRM]:
            self.tap(intent)

    def bring(self, source, target):
        self.press(source)
        self.press(target)


KEYSYMS = {
    Intent.UP: "Up",
    Intent.DOWN: "Down",
    Intent.LEFT: "Left",
    Intent.RIGHT: "Right",
    Intent.CONFIRM: "Return",
    Intent.CANCEL: "Escape",
    Intent.END_TURN: "e",
    Intent.COMMANDS: "c",
    Intent.NEXT: "Tab",
    Intent.UNDO: "z",
    Intent.THREATS: "t",
    Intent.DECK: "v",
    Intent.FULLSCREEN: "F11",
    Intent.RELOAD: "F5",
}


class Keyboard(Steered):
    def tap(self, intent):
        self.game.send("on_key_release", "key", "--delay", 0, KEYSYMS[intent])


class FakePad(Device):
    """The controls of an Xbox 360 pad, in the order in which Linux reports them."""

    GUID = "030000005e0400008e02000010010000"

    def __init__(self):
        super().__init__(None, "pad")
        self.buttons = [Button(f"button {number}") for number in range(11)]
        self.axes = {name: AbsoluteAxis(name, -32768, 32767) for name in ("x", "y", "z", "rx", "ry", "rz")}
        self.axes |= {name: AbsoluteAxis(name, 0, 255) for name in ("z", "rz")}
        self.axes |= {"hat_x": AbsoluteAxis("hat_x", -1, 1), "hat_y": AbsoluteAxis("hat_y", -1, 1, inverted=True)}

    def get_controls(self):
        return [*self.buttons, *self.axes.values()]


PAD_BUTTONS = {Intent.CONFIRM: 0, Intent.CANCEL: 1, Intent.COMMANDS: 2, Intent.END_TURN: 3, Intent.MENU: 7}
PAD_BUTTONS |= {Intent.NEXT: 5, Intent.DECK: 6}
PAD_TRIGGERS = {Intent.UNDO: "z", Intent.THREATS: "rz"}


class Pad(Steered):
    """Steers by the d-pad and the left stick in turn."""

    def __init__(self, game):
        super().__init__(game)
        self.hardware = FakePad()
        self.controller = Controller(self.hardware, get_mapping(FakePad.GUID))
        self.moves = 0
        game.window.controllers.attach(self.controller)

    def tap(self, intent):
        if intent in PAD_TRIGGERS:
            trigger = self.hardware.axes[PAD_TRIGGERS[intent]]
            for pull in (trigger.max, trigger.min):
                trigger.value = pull
            return
        if intent in DIRECTIONS:
            self.moves += 1
            dx, dy = DIRECTIONS[intent]
            prefix, full = ("hat_", 1) if self.moves % 2 else ("", 32767)
            control, value = self.hardware.axes[prefix + ("x" if dx else "y")], (dx or dy) * full
        else:
            control, value = self.hardware.buttons[PAD_BUTTONS[intent]], 1
        control.value = value
        control.value = 0
