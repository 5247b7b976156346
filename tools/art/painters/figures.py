"""Stills, card portraits and animation frames of the figures."""

from tools.art.brush.screen import Screen, resized
from tools.art.figures.effigy import effigy
from tools.art.figures.fox import fox
from tools.art.figures.general import general
from tools.art.figures.lantern import lantern
from tools.art.figures.monk import monk
from tools.art.figures.skeleton import skeleton
from tools.art.figures.stranger import stranger
from tools.art.figures.yurei import yurei
from tools.art.output import save_part

PAINT_SIZE, STILL_SIDE, FRAME_SIDE = 800, 700, 350
IDLE_FRAMES = 8
ATTACK_TIMES = (0.15, 0.3, 0.43, 0.52, 0.7, 0.88)
ANIMATED = (yurei, lantern, skeleton, fox)
# Where the centre of the figure's sheet lies on the 112 x 108 portrait, and the sheet's size there.
PORTRAIT_CROPS = {
    yurei: (44, 88, 172),
    lantern: (52, 62, 136),
    skeleton: (48, 78, 150),
    fox: (18, 30, 186),
    general: (44, 100, 200),
    monk: (44, 88, 176),
    effigy: (56, 54, 116),
    stranger: (45, 109, 220),
}


def bake() -> None:
    for paint, crop in PORTRAIT_CROPS.items():
        figure = paint(PAINT_SIZE)
        folder = f"figures/{figure.name}"
        save_part(f"{folder}/still", resized(figure.idle(), STILL_SIDE, STILL_SIDE))
        portrait = Screen(112, 108)
        portrait.spirit(figure, *crop)
        save_part(f"{folder}/portrait", portrait.px)
        if paint in ANIMATED:
            for i in range(IDLE_FRAMES):
                save_part(f"{folder}/idle_{i}", resized(figure.idle(i / IDLE_FRAMES), FRAME_SIDE, FRAME_SIDE))
            for i, t in enumerate(ATTACK_TIMES):
                save_part(f"{folder}/attack_{i}", resized(figure.attack(t), FRAME_SIDE, FRAME_SIDE))
