"""The forecasts of one moment in a party fight. Each is worked out once, since every frame asks for it."""

from components.party_actions import Choice, Means, Order, Prospect
from game.battle.party_core import PartyBattle

Prospects = dict[Order, Prospect]


class Forecasts:
    def __init__(self, battle: PartyBattle) -> None:
        self._battle = battle
        self._known: Prospects = {}

    def of(self, choice: Choice, aim: int | None) -> Prospects:
        """That of its order at the aim, or failing one, that of each. Flight has only its chance."""
        if choice.means is Means.FLEE:
            return {}
        orders = [order for order in choice.orders if order.target == aim] or list(choice.orders)
        self._known |= {order: self._battle.prospect(order) for order in orders if order not in self._known}
        return {order: self._known[order] for order in orders}


def hp_foreseen(prospects: Prospects) -> dict[int, int]:
    """By place, where it would change. Of several orders, each tells only of its own target."""
    return {
        place: hp
        for order, prospect in prospects.items()
        for place, hp in prospect.hp.items()
        if not prospect.left_to_chance and (len(prospects) == 1 or place == order.target)
    }
