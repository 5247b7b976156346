"""Stills, card portraits and animation frames of the figures."""

from tools.art import cast
from tools.art.brush.screen import resized
from tools.art.output import save_part

PAINT_SIZE, STILL_SIDE, FRAME_SIDE = 800, 700, 350
IDLE_FRAMES = 8
ATTACK_TIMES = (0.15, 0.3, 0.43, 0.52, 0.7, 0.88)
ANIMATED = ("yurei", "lantern", "skeleton", "fox")


def bake() -> None:
    for name in cast.NAMES:
        figure = cast.paint(name, PAINT_SIZE)
        folder = f"figures/{name}"
        save_part(f"{folder}/still", resized(figure.idle(), STILL_SIDE, STILL_SIDE))
        save_part(f"{folder}/portrait", cast.portrait_of(figure).px)
        if name in ANIMATED:
            for i in range(IDLE_FRAMES):
                save_part(f"{folder}/idle_{i}", resized(figure.idle(i / IDLE_FRAMES), FRAME_SIDE, FRAME_SIDE))
            for i, t in enumerate(ATTACK_TIMES):
                save_part(f"{folder}/attack_{i}", resized(figure.attack(t), FRAME_SIDE, FRAME_SIDE))
