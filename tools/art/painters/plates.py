"""What stands beside a spirit on its tile. A plate points at the enemy, as a shogi piece does: ours pale, theirs black."""

from tools.art.brush.fields import Arr
from tools.art.brush.palette import GOFUN, GOLD, IRON, LACQUER, RUST, SUMI, WHITE
from tools.art.brush.paths import disc
from tools.art.brush.screen import Screen
from tools.art.output import save_part, save_white

LAND_LEVELS = 5


def bake() -> None:
    for lanes, (width, height, point) in {3: (154, 28, 11), 5: (58, 52, 10)}.items():
        save_part(f"board/plate_ours_{lanes}", plate(width, height, point, ours=True))
        save_part(f"board/plate_theirs_{lanes}", plate(width, height, point, ours=False)[:, ::-1])
    for level in range(1, LAND_LEVELS + 1):
        save_part(f"board/level_{level}", levels(level))
    for paint in (blade, heart, hatching):
        save_white(f"board/{paint.__name__}", paint())
    save_part("board/down", down())
    save_part("ui/card_back", card_back())


def plate(w: int, h: int, point: int, *, ours: bool) -> Arr:
    c = Screen(w, h, w)

    def outline(inset: float) -> str:
        shoulder = w - point - inset * 0.5
        return f"{inset},{inset}! {shoulder},{inset + 1}! {w - inset * 1.2},{h / 2}! {shoulder},{h - inset - 1}! {inset},{h - inset}!"

    c.wash(outline(0.8), SUMI, 1, 0.8, 0)
    c.wash(outline(2), "#d3c296" if ours else "#12151c", 1, 0.8, 0.05)
    for y in range(5, h - 3, 4):
        grain = f"4,{y},1.2 {w / 2},{y + c.rng.normal(0, 0.9)},1.8 {w - point},{y},0.8"
        c.stroke(grain, 0, RUST if ours else "#27506b", 0.2, 0.62, inside=True)
    corners = [corner.rstrip("!") for corner in outline(1.6 if ours else 2.6).split()]
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        c.stroke(f"{start},{2.2 if ours else 1.7} {end},1.2", 0, "#2a1c10" if ours else "#7cb4c0", 0.95, 0.3)
    if ours:
        c.dim((0, h, 0, h * 0.5), 0.28, RUST)
    c.tooth()
    return c.px


def levels(level: int) -> Arr:
    """Five diamonds, filled as far as the land has risen, and gilded at the last."""
    c, ink = Screen(44, 12, 1), "#ffd070" if level == LAND_LEVELS else GOFUN
    for index in range(LAND_LEVELS):
        with c.at(5.6 + index * 8.2, 6):
            c.fill("0,-6! 5.5,0! 0,6! -5.5,0!", SUMI, 1 if index < level else 0.38)
            if index < level:
                c.fill("0,-4.2! 3.7,0! 0,4.2! -3.7,0!", ink)
    return c.px


def blade() -> Arr:
    c = Screen(12, 16)
    c.fill("3.4,11! 7.6,4.4 11.4,0.2! 10,5.6 5.8,12.6!", WHITE)
    c.stroke("1.6,9.6,1.7 7.4,13.8,1.7 | 4,12,2.2 1.4,15.6,2.2", 0, WHITE, dry=0)
    return c.px


def heart() -> Arr:
    c = Screen(12, 16)
    c.fill("6,14.4! 1.4,9 0.6,5 3.2,2.8 6,5.4! 8.8,2.6 11.4,4.8 10.4,9", WHITE)
    return c.px


def hatching() -> Arr:
    c = Screen(12, 12)
    c.stroke("-2,8,2.6 8,-2,2.6 | 4,14,2.6 14,4,2.6", 0, WHITE, dry=0)
    return c.px


def down() -> Arr:
    """A waning moon."""
    c = Screen(24, 24, 2)
    c.fill(disc(12, 12, 11.6), "#8d979b")
    c.fill(disc(12, 12, 10.4), SUMI)
    c.fill(disc(11.6, 12, 7.6), GOFUN)
    c.fill(disc(15, 10, 6.2), SUMI)
    return c.px


def card_back() -> Arr:
    c = Screen(112, 152, 8)
    c.paper(IRON)
    for row in range(12):
        for column in range(6):
            x, y = column * 22 + row % 2 * 11, 8 + row * 13
            c.stroke(
                f"{x - 10},{y + 5} {x},{y - 4} {x + 10},{y + 5} | {x - 5},{y + 6} {x},{y + 1} {x + 5},{y + 6}",
                1.3,
                LACQUER,
                0.7,
            )
    c.fill(disc(56, 76, 31), GOLD)
    c.fill(disc(56, 76, 29), SUMI)
    c.text(56, 76, "霊", 46, GOLD, anchor="mm", bold=0.2)
    c.stroke("1,0,4 1,152,4 | 111,0,4 111,152,4 | 0,1,4 112,1,4 | 0,151,4 112,151,4", 0, dry=0)
    c.stroke("4,4,1.4 108,4,1.4! 108,148,1.4! 4,148,1.4! 4,4,1.4", 0, GOLD, 0.75, 0.15)
    return c.px
