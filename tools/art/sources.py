"""Where Debian's fonts-ebgaramond and fonts-kouzan-mouhitsu put the fonts that the bake reads."""

from pathlib import Path

_GARAMOND = Path("/usr/share/fonts/opentype/ebgaramond")
TEXT_FONT = _GARAMOND / "EBGaramond08-Regular.otf"
ITALIC_FONT = _GARAMOND / "EBGaramond08-Italic.otf"
LOGO_FONT = _GARAMOND / "EBGaramond12-Regular.otf"
BRUSH_FONT = Path("/usr/share/fonts/truetype/kouzan-mouhitsu/kouzan-mouhitsu-gyosho.ttf")
