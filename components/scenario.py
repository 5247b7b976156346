"""A scenario as the loader leaves it: a list of steps."""

from components.base import Data
from components.conditions import Comparison
from components.extensions import Parameters
from components.run import BattlePlan, Change, Ending
from components.terms import Text

FIGURES = ("darkness", "candles", "coins", "floor", "escaped")
"""What a condition can ask about, beside flags."""
BATTLE, MAP = "Battle", "Map"


class Clause(Data):
    name: str
    """A figure or a flag; with `is_held`, a card or goods, which counts its copies."""
    test: Comparison = Comparison(0, "!=")
    is_held: bool = False
    negated: bool = False


Clauses = tuple[Clause, ...]


class Dress(Data):
    """Changes how the page looks or sounds: `title`, `backdrop`, `music` or `figure`."""

    part: str
    value: str | Text


class Say(Data):
    words: Text
    speaker: Text | None = None


class Answer(Data):
    words: Text
    label: str
    when: Clauses = ()


class Jump(Data):
    label: str
    when: Clauses = ()


class Gamble(Data):
    percent: int
    label: str


class SetFlag(Data):
    flag: str
    value: int
    adds: bool = False


class SwitchScene(Data):
    scene: str
    """`Battle`, `Map`, a label or a scenario."""


class End(Data):
    ending: Ending | None = None
    """Of the whole run."""


class Alter(Data):
    change: Change


class PlanBattle(Data):
    plan: BattlePlan
    at_once: bool = False


class SetCore(Data):
    core: str


class WriteJournal(Data):
    quest: str
    tag: str = ""
    done: bool = False


class ModAction(Data):
    name: str
    parameters: Parameters


Step = (
    Dress
    | Say
    | Answer
    | Jump
    | Gamble
    | SetFlag
    | SwitchScene
    | End
    | Alter
    | PlanBattle
    | SetCore
    | WriteJournal
    | ModAction
)


class ScenarioDef(Data):
    id: str
    steps: tuple[Step, ...]
    labels: dict[str, int]
    """The step at which each stands."""
    tale: Clauses | None = None
    """When it may be met as a tale on the road. None if it is no tale."""

    @property
    def title(self) -> Text:
        titles = (step.value for step in self.steps if isinstance(step, Dress) and step.part == "title")
        return next((title for title in titles if isinstance(title, dict)), {"en": self.id})
