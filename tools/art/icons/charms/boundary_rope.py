"""A sacred rope, frayed almost through."""

from tools.art.icons.motifs import rope, streamer
from tools.art.icons.sheet import Sheet


def boundary_rope(c: Sheet) -> None:
    for x, y in ((196, 230), (380, 226)):
        c.hair(
            f"{x - 14},{y} {x - 26},{y + 90} {x - 40},{y + 170} | {x + 14},{y} {x + 22},{y + 90} {x + 34},{y + 170}",
            120,
            6,
            "#c2a666",
            short=0.8,
        )
    streamer(c, 96, 210, 1.1, 14)
    streamer(c, 446, 200, 1.1, 14)
    streamer(c, 274, 250, 1.25, 12)
    rope(c, "60,130,50 140,184,84 250,210,104 320,208,90")
    rope(c, "396,188,76 450,162,70 504,120,46")
    c.hair("320,176 360,190 410,166 | 320,236 360,208 414,210", 40, 5, "#f0dea8", short=0.8)
    c.fur("340,170 340,240", (40, -40), 20, 4, "#c2a666")
