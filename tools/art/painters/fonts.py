"""The game's three fonts, renamed so that an installed copy of the original can never be picked in their place."""

from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

from tools.art.output import ASSETS
from tools.art.sources import BRUSH_FONT, ITALIC_FONT, TEXT_FONT

MINUS, EN_DASH, ARROW = 0x2212, 0x2013, 0x2192
FS_ITALIC, FS_BOLD, FS_REGULAR = 1, 1 << 5, 1 << 6


def bake() -> None:
    folder = ASSETS / "fonts"
    folder.mkdir(exist_ok=True)
    for source, file, family in (
        (TEXT_FONT, "text.otf", "Spiritboard Text"),
        (ITALIC_FONT, "italic.otf", "Spiritboard Italic"),
        (BRUSH_FONT, "brush.ttf", "Spiritboard Brush"),
    ):
        font = TTFont(source, recalcTimestamp=False, recalcBBoxes=False)
        if source == BRUSH_FONT:
            _unmap_blank_glyphs(font)
        else:
            _remap_characters(font)
        if source == TEXT_FONT:
            _add_arrow(font)
        _rename(font, family)
        _flag_as_regular(font)
        font.save(folder / file)


def _remap_characters(font: TTFont) -> None:
    """pyglet cannot switch on lining figures, and EB Garamond 08 has no minus sign."""
    lining = {digit: font.getBestCmap()[digit] + ".lnum" for digit in b"0123456789"}
    for table in font["cmap"].tables:
        table.cmap.update(lining)
        if table.isUnicode():
            table.cmap[MINUS] = table.cmap[EN_DASH]


def _add_arrow(font: TTFont) -> None:
    """Without one, every line that shows a change would be set in the Japanese font."""
    name, width, axis = "arrowright", 760, 300
    top, order = font["CFF "].cff.topDictIndex[0], font.getGlyphOrder()
    metrics, tables = font["hmtx"].metrics, font["cmap"].tables
    barb = [(40, -26), (580, -26), (450, -170), (480, -196), (720, 0)]
    first, *rest = [(x, axis + y) for x, y in (*barb, *((x, -y) for x, y in reversed(barb[:-1])))]
    pen = T2CharStringPen(width - top.Private.nominalWidthX, None)
    pen.moveTo(first)
    for point in rest:
        pen.lineTo(point)
    pen.closePath()
    top.CharStrings.charStringsIndex.append(pen.getCharString(top.Private, top.GlobalSubrs))
    top.CharStrings.charStrings[name] = len(order)
    top.charset = [*order, name]
    font.setGlyphOrder(top.charset)
    metrics[name] = width, first[0]
    for table in tables:
        if table.isUnicode():
            table.cmap[ARROW] = name


def _unmap_blank_glyphs(font: TTFont) -> None:
    """Kouzan maps thousands of rare kanji to empty glyphs, which would draw as nothing without any sign."""
    outlines = font["glyf"].glyphs
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap = {
                code: name
                for code, name in table.cmap.items()
                if chr(code).isspace() or getattr(outlines[name], "data", b"")
            }


def _rename(font: TTFont, family: str) -> None:
    postscript = family.replace(" ", "")
    names = {
        1: family,
        2: "Regular",
        3: postscript,
        4: family,
        6: postscript,
        7: family,
        16: family,
        17: "Regular",
        18: family,
    }
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    if "CFF " in font:
        cff = font["CFF "].cff
        cff.topDictIndex[0].FamilyName = cff.topDictIndex[0].FullName = family
        cff.fontNames = [postscript]


def _flag_as_regular(font: TTFont) -> None:
    font["OS/2"].fsSelection = font["OS/2"].fsSelection & ~(FS_ITALIC | FS_BOLD) | FS_REGULAR
    font["head"].macStyle = 0
    font["post"].italicAngle = 0
    if "CFF " in font:
        font["CFF "].cff.topDictIndex[0].ItalicAngle = 0
