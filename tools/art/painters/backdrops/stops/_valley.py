"""The moonlit valley that most stops stand in."""

from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.weather import clouds

FAR_HILLS = "-20,380 90,330 210,380 330,350 480,400 640,330 760,260 860,330 1000,370 1150,300 1300,350"


def valley(seed: int, light: str = "#7d8a91") -> Stage:
    stage = Stage(seed)
    stage.far.glow(220, 300, 620, light, 0.9)
    stage.far.glow(900, 330, 700, "#59646c", 0.6)
    clouds(stage.far, 110, 90, "#161a21", 0.6, "#8d979b")
    return stage
