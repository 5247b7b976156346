"""What the monkey does. It favours what it has tried least, or it would seldom leave the first menus."""

import random
from collections import Counter

from pyglet.window import key, mouse

from game.ui.controls import Control
from tools.trials.monkey.hands import Hands

_ARROWS = (key.UP, key.DOWN, key.LEFT, key.RIGHT)
_KEYS = (
    *(*_ARROWS, key.ENTER) * 6,
    *(key.ESCAPE, key.BACKSPACE, key.TAB, key.SPACE, key.PAGEUP, key.PAGEDOWN, key.DELETE, key.F5, key.LSHIFT),
    *range(key.A, key.Z + 1),
    *(key._1, key._9, key.MINUS, key.user_key(248)),
)
_MODIFIERS = (0, 0, 0, 0, 0, key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT)
_TEXTS = ("霊", "あ", "é", "\r", "👻", "\u202e", "9" * 40, "{seed}")
_SIZES = ((1280, 720), (640, 360), (1280, 800), (700, 1000), (1500, 400), (997, 613))
_BUTTONS = (mouse.LEFT, mouse.LEFT, mouse.LEFT, mouse.RIGHT, mouse.MIDDLE)


class Antics:
    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._tried = Counter[tuple[str, str]]()
        self._weights = {
            self.click_a_control: 300,
            self.tap_a_key: 200,
            self.press_a_button: 100,
            self.lean: 100,
            self.point: 80,
            self.drag: 60,
            self.half_a_click: 40,
            self.half_a_key: 30,
            self.confirm_and_cancel: 30,
            self.scroll: 15,
            self.write: 15,
            Hands.plug_or_unplug: 6,
            self.pull_the_plug_in_use: 3,
            self.leave_and_return: 6,
            self.resize: 2,
            self.go_full_screen: 0.2,
        }

    def play(self, hands: Hands) -> None:
        self._dice.choices(list(self._weights), list(self._weights.values()))[0](hands)

    def any_control(self, hands: Hands) -> Control:
        screen = hands.app.top
        controls = screen.controls()
        names = [(type(screen).__name__, repr(control.id)) for control in controls]
        (place,) = self._dice.choices(range(len(names)), [1 / (1 + self._tried[name]) ** 2 for name in names])
        self._tried[names[place]] += 1
        return controls[place]

    def click_a_control(self, hands: Hands) -> None:
        hands.click(hands.place_of(self.any_control(hands)))

    def tap_a_key(self, hands: Hands) -> None:
        hands.tap(self._dice.choice(_KEYS), self._dice.choice(_MODIFIERS))

    def half_a_key(self, hands: Hands) -> None:
        hands.send(self._dice.choice(("on_key_press", "on_key_release")), self._dice.choice(_KEYS), 0)

    def press_a_button(self, hands: Hands) -> None:
        button = self._dice.choice([*hands.pad.buttons, *hands.pad.buttons[:1] * 5])
        hands.work(button, 1)
        hands.work(button, 0)

    def pull_the_plug_in_use(self, hands: Hands) -> None:
        """With a button still down."""
        hands.work(self._dice.choice(hands.pad.buttons), 1)
        hands.plug_or_unplug()

    def lean(self, hands: Hands) -> None:
        """Now and then the stick or the d-pad is left where it is."""
        axis = self._dice.choice(list(hands.pad.axes.values()))
        hands.work(axis, self._dice.choice((axis.min, axis.max, self._dice.randint(axis.min, axis.max))))
        if self._dice.randrange(8):
            hands.work(axis, 0)

    def point(self, hands: Hands) -> None:
        hands.send("on_mouse_motion", *self._anywhere(hands), 1, 1)

    def drag(self, hands: Hands) -> None:
        start, end = hands.place_of(self.any_control(hands)), self._anywhere(hands)
        hands.send("on_mouse_press", *start, mouse.LEFT, 0)
        hands.send("on_mouse_drag", *end, 1, 1, mouse.LEFT, 0)
        hands.draw()
        if not self._dice.randrange(4):
            self.play(hands)
        hands.send("on_mouse_release", *end, mouse.LEFT, 0)

    def half_a_click(self, hands: Hands) -> None:
        event = self._dice.choice(("on_mouse_press", "on_mouse_release"))
        hands.send(event, *self._anywhere(hands), self._dice.choice(_BUTTONS), 0)

    def confirm_and_cancel(self, hands: Hands) -> None:
        """Within one frame, in either order, from any two devices."""
        a, b = hands.pad.buttons[:2]
        place = hands.place_of(hands.app.top.focused())
        confirms = (lambda: hands.tap(key.ENTER), lambda: hands.click(place), lambda: hands.work(a, not a.value))
        cancels = (
            lambda: hands.tap(key.ESCAPE),
            lambda: hands.click(place, mouse.RIGHT),
            lambda: hands.work(b, not b.value),
        )
        for press in self._dice.sample([self._dice.choice(confirms), self._dice.choice(cancels)], 2):
            press()

    def scroll(self, hands: Hands) -> None:
        hands.send("on_mouse_scroll", *self._anywhere(hands), 0, self._dice.choice((-3, -1, 0.2, 1)))

    def write(self, hands: Hands) -> None:
        hands.send("on_text", self._dice.choice(_TEXTS))

    def leave_and_return(self, hands: Hands) -> None:
        hands.send("on_deactivate")
        hands.send("on_activate")

    def resize(self, hands: Hands) -> None:
        if not hands.window.fullscreen:
            hands.events += 1
            hands.window.set_size(*self._dice.choice(_SIZES))

    def go_full_screen(self, hands: Hands) -> None:
        hands.tap(key.F11)

    def _anywhere(self, hands: Hands) -> tuple[int, int]:
        """Half of the time on a control, and sometimes off the window."""
        if self._dice.randrange(2):
            return hands.place_of(self._dice.choice(hands.app.top.controls()))
        return self._dice.randint(-40, hands.window.width + 40), self._dice.randint(-40, hands.window.height + 40)
