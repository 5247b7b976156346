"""A fighter as a code mod sees it, in any core. What is done to it goes through the one executor."""

from components.cards import Attack, Card, Fallen, Health, Spirit
from components.clash import Power
from components.clash_events import Source
from components.skills import Deed, Enchant, SpellHp
from components.terms import PLAYER, Element, Entity
from components.triggers import Afflict, Damage, Heal
from systems.cards import owner_of
from systems.clash.fighters import boost
from systems.dice import dice_of
from systems.skills.deeds import execute
from systems.skills.statuses import borne_by
from systems.world import World


class Fighter:
    """A spell, a charm or a king can act too. It has no ATK and no HP."""

    def __init__(self, world: World, entity: Entity) -> None:
        self._world, self._entity = world, entity

    @property
    def id(self) -> str:
        return card.copy.id if (card := self._world.find(self._entity, Card)) else ""

    @property
    def is_players(self) -> bool:
        return owner_of(self._world, self._entity) == PLAYER

    @property
    def atk(self) -> int:
        """Within a clash, as its steps have left it so far."""
        figure = self._world.find(self._entity, Power) or self._world.find(self._entity, Attack)
        return figure.value if figure else 0

    @property
    def hp(self) -> int:
        return health.current if (health := self._world.find(self._entity, Health)) else 0

    @property
    def max_hp(self) -> int:
        return health.printed if (health := self._world.find(self._entity, Health)) else 0

    @property
    def level(self) -> int:
        return card.copy.level if (card := self._world.find(self._entity, Card)) else 1

    @property
    def element(self) -> str:
        return (spirit.element if (spirit := self._world.find(self._entity, Spirit)) else Element.NEUTRAL).value

    @property
    def has_fallen(self) -> bool:
        return self._world.has(self._entity, Fallen)

    @property
    def statuses(self) -> dict[str, int]:
        """The turns that each has left."""
        return {borne.status: borne.turns for borne in borne_by(self._world, self._entity)}

    def damage(self, amount: int) -> None:
        self._do(Damage(max(0, int(amount))))

    def heal(self, amount: int) -> None:
        self._do(Heal(max(0, int(amount))))

    def shield(self, amount: int, turns: int | None = None) -> None:
        self._do(Enchant(SpellHp(max(0, int(amount))), turns))

    def afflict(self, status: str, turns: int | None = None) -> None:
        if status not in self._world.statuses:
            raise ValueError(f"no status effect has the id '{status}'")
        self._do(Afflict(status, turns))

    def boost(self, atk: int = 0, hp: int = 0) -> None:
        """For the present clash. Outside one it does nothing."""
        if self._world.has(self._entity, Power):
            boost(self._world, self._entity, Source.SPELL, int(atk), int(hp))

    def roll(self) -> int:
        """0 to 99, from the battle's own dice, so that a seed still gives the same game."""
        with dice_of(self._world) as dice:
            return dice.percent()

    def _do(self, deed: Deed) -> None:
        execute(self._world, deed, self._entity, self._entity)
