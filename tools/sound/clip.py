"""How a recipe for a short sound says how loud it is and what room it is heard in."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.sound.dsp import Arr, Dice, faded, frames
from tools.sound.levels import master_clip
from tools.sound.room import in_room

Recipe = Callable[[Dice], Arr]


@dataclass(frozen=True)
class Clip:
    recipe: Recipe
    lufs: float
    room: float
    wet: float
    longest: float

    def __call__(self, dice: Dice) -> Arr:
        stereo = in_room(self.recipe(dice), self.room, self.wet)
        if stereo.shape[1] > frames(self.longest):
            stereo = faded(stereo[:, : frames(self.longest)], 1e-4, self.longest / 3)
        return master_clip(stereo, self.lufs)


def clip(lufs: float, room: float = 0.8, wet: float = 0.22, longest: float = 3) -> Callable[[Recipe], Clip]:
    return lambda recipe: Clip(recipe, lufs, room, wet, longest)
