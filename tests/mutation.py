"""Small slips of the hand, for fuzzing the readers."""

import copy

_JUNK = [None, True, -1, 0, 1, 0.5, 101, 10**30, 1e300, float("nan"), "", " ", "x", "all", "火", [], [[]], ["x"], {}]
_SCRAPS = (
    b"",
    b"\0",
    b"\xff" * 4,
    b"\n",
    b"/*",
    b"//",
    b"\\",
    b"\\ud800",
    b"e99",
    *(bytes([mark]) for mark in b'"{}[],:'),
)


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])


def mutated(value, dice):
    """A copy with one value dropped, misnamed, spoilt, wrapped or taken from elsewhere in it."""
    value = copy.deepcopy(value)
    places = list(_places(value))
    (parent, key), (donor, donor_key) = dice.choice(places), dice.choice(places)
    match dice.below(6):
        case 0:
            del parent[key]
        case 1 if isinstance(parent, dict):
            parent[f"{key}x"] = parent.pop(key)
        case 2:
            parent[key] = dice.choice(([parent[key]], {"x": parent[key]}))
        case 3:
            parent[key] = copy.deepcopy(donor[donor_key])
        case _:
            parent[key] = copy.deepcopy(dice.choice(_JUNK))
    return value


def damaged(raw, dice):
    """A copy with a few bytes changed, put in, cut out or cut off."""
    start = dice.below(len(raw) + 1)
    end = start + dice.choice((0, 1, 1, 1, 2, 4, 30, len(raw)))
    return raw[:start] + dice.choice((*_SCRAPS, *[bytes([dice.below(256)])] * len(_SCRAPS))) + raw[end:]
