"""The real window, with its loop turned by the test."""

import subprocess
import time

import arcade

FRAME = 0.1
PATIENCE = 20


class RunningGame:
    def __init__(self, window):
        self.window, self.app = window, window.app
        self.wait_for_focus()
        self.draw()

    @property
    def window_id(self):
        return str(self.window._window)

    @property
    def screen(self):
        return self.app.top

    def xdotool(self, *words, check=True):
        return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, check=check).stdout.strip()

    def tick(self, frames=1):
        for _ in range(frames):
            self.window.dispatch_events()
            self.window.on_update(FRAME)

    def read_the_screen(self):
        """As long as a person takes: the game is deaf for a moment after each change of screen."""
        self.tick(4)

    def draw(self):
        self.window.switch_to()
        self.window.on_draw()

    def picture(self):
        self.draw()
        return self.read_pixels()

    def read_pixels(self):
        return arcade.get_image(0, 0, *self.window.get_framebuffer_size()).convert("RGB")

    def wait_until(self, condition, what):
        """For what the X server does in its own time. Game time stands still."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting until {what}"
            self.window.dispatch_events()
            time.sleep(0.001)

    def wait_for_focus(self):
        self.wait_until(lambda: self.xdotool("getwindowfocus", check=False) == self.window_id, "the window has focus")

    def send(self, last_event, *words):
        """Has the X server deliver real input, and waits for the last event of it."""
        arrived = []
        self.window.push_handlers(**{last_event: lambda *_: arrived.append(True)})
        self.xdotool(*words)
        self.wait_until(lambda: arrived, f"{last_event} follows {words}")
        self.window.pop_handlers()

    def close(self):
        if not self.window.closed:
            self.window.close()
