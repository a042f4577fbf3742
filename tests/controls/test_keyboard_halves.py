import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.controls.actions import KEYBOARD, Action, Control, DeviceKind
from gem_columns.controls.bindings import DEFAULT_KEYS
from gem_columns.controls.keyboard_halves import (
    DEFAULT_HALVES,
    HALF_ACTIONS,
    KeyboardHalf,
    read_halves,
    rebound,
)
from gem_columns.controls.seat_devices import SeatDevices

LEFT, RIGHT = KeyboardHalf
KEYS = st.sampled_from([*"adjkp", "space", "left", "enter", "num_enter"])


def route(halves, name):
    chosen = {DeviceKind.KEYBOARD: DEFAULT_KEYS} | halves
    return SeatDevices((KEYBOARD, KEYBOARD)).route(Control(KEYBOARD, name), chosen)


def read(left, right):
    refused = []
    return read_halves(left, right, lambda half, entry: refused.append(f"{half}.{entry}")), refused


def assert_sound(halves):
    names = [name for half in halves.values() for names in half.controls.values() for name in names]
    assert len(names) == len(set(names))
    assert all(half.playable for half in halves.values())


def test_a_key_taken_from_the_other_player_is_exchanged():
    halves = rebound(DEFAULT_HALVES, RIGHT, Action.HARD_DROP, 0, "space")
    assert (route(halves, "space"), route(halves, "enter")) == ((1, Action.HARD_DROP), (0, Action.HARD_DROP))


def test_the_other_players_last_key_for_a_move_cannot_be_taken():
    assert rebound(DEFAULT_HALVES, RIGHT, Action.HARD_DROP, 2, "space") is None


def test_hand_written_tables():
    halves, refused = read(
        {"cycle": ["E", "num_enter"], "left": "up", "hint": "h"}, {"cycle": "nope", "right": "e", "left": "j"}
    )
    assert sorted(refused) == ["left_keys.hint", "left_keys.left", "right_keys.cycle", "right_keys.right"]
    assert [route(halves, name) for name in ("e", "num_enter", "a", "up", "j", "left", "p")] == [
        (0, "cycle"), (0, "cycle"), (0, "left"), (1, "cycle"), (1, "left"), None, (0, "pause"),
    ]  # fmt: skip


def test_the_players_can_change_sides():
    halves, refused = read(DEFAULT_HALVES[RIGHT].to_table(), DEFAULT_HALVES[LEFT].to_table())
    assert (halves[LEFT], halves[RIGHT], refused) == (DEFAULT_HALVES[RIGHT], DEFAULT_HALVES[LEFT], [])


@given(
    st.lists(st.tuples(st.sampled_from(KeyboardHalf), st.sampled_from(HALF_ACTIONS), st.integers(0, 2), KEYS))
)
def test_no_rebinding_gives_a_key_to_both_and_all_survive_the_settings_file(changes):
    halves = DEFAULT_HALVES
    for change in changes:
        halves = rebound(halves, *change) or halves
    assert_sound(halves)
    assert read_halves(halves[LEFT].to_table(), halves[RIGHT].to_table(), pytest.fail) == halves


@given(*[st.dictionaries(st.sampled_from(HALF_ACTIONS), st.lists(KEYS, max_size=3))] * 2)
def test_no_tables_give_a_key_to_both(left, right):
    assert_sound(read(left, right)[0])
