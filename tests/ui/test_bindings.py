import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.input.bindings import ESSENTIAL, FIXED_KEY, LastBindingError, Layout
from game.ui.input.intents import Device, Intent

KEYS, BUTTONS = Layout(Device.KEYBOARD, {}), Layout(Device.CONTROLLER, {})


def every_name(layout):
    return [name for names in layout.names.values() for name in names]


def test_a_key_in_use_changes_places_with_the_old_one():
    layout = KEYS.rebound(Intent.END_TURN, 0, "C")
    assert layout.changes() == {"end_turn": ("C",), "commands": ("E",)}
    assert (layout.intent_of("C"), layout.intent_of("E")) == (Intent.END_TURN, Intent.COMMANDS)


def test_the_only_button_that_confirms_cannot_be_given_away():
    with pytest.raises(LastBindingError) as refused:
        BUTTONS.rebound(Intent.FULLSCREEN, 0, "a")
    assert refused.value.intent is Intent.CONFIRM


@pytest.mark.parametrize(("usual", "spare"), [(KEYS, ["K", "_1", "user_key(2f)"]), (BUTTONS, [])])
@settings(max_examples=40, deadline=None)
@given(data=st.data())
def test_no_series_of_changes_locks_the_player_out_or_gives_a_key_two_meanings(usual, spare, data):
    names = st.sampled_from([name for name in every_name(usual) + spare if name != FIXED_KEY])
    layout = usual
    for intent, slot, name in data.draw(st.lists(st.tuples(st.sampled_from(Intent), st.integers(0, 1), names))):
        if layout.names[intent][slot : slot + 1] == (FIXED_KEY,):
            continue
        try:
            layout = layout.rebound(intent, slot, name)
        except LastBindingError:
            continue
        assert layout.intent_of(name) is intent
        assert all(layout.names[essential] for essential in ESSENTIAL)
        assert len(set(every_name(layout))) == len(every_name(layout))
        assert Layout(usual.device, layout.changes()).names == layout.names


@pytest.mark.parametrize(
    ("usual", "chosen"),
    [
        (KEYS, {"confirm": ()}),
        (KEYS, {"confirm": ("NO_SUCH_KEY",)}),
        (KEYS, {"deck": ("ESCAPE",)}),
        (KEYS, {"deck": ("K",), "speed": ("K",)}),
        (KEYS, {"no_such_intent": ("ENTER",)}),
        (BUTTONS, {"deck": ("a",)}),
        (BUTTONS, {"confirm": ("pedal",)}),
    ],
)
def test_a_file_that_would_lock_the_player_out_leaves_the_usual_bindings(usual, chosen):
    assert Layout(usual.device, chosen).names == usual.names
