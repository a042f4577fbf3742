import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.controls.actions import Action
from gem_columns.controls.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS


def test_a_clash_is_settled_by_exchange():
    keys = DEFAULT_KEYS.rebound(Action.HARD_DROP, 0, "z")
    assert (keys.action("z"), keys.action("space")) == (Action.HARD_DROP, Action.CYCLE_BACK)


def test_the_same_key_again_clears_its_slot():
    assert DEFAULT_KEYS.rebound(Action.LEFT, 1, "a").controls[Action.LEFT] == ("left",)


def test_a_move_cannot_lose_its_last_control():
    assert DEFAULT_KEYS.rebound(Action.HARD_DROP, 0, "space") is None
    assert DEFAULT_KEYS.rebound(Action.LEFT, 2, "space") is None


def test_escape_and_start_always_pause():
    assert not DEFAULT_KEYS.bindable("escape")
    assert not DEFAULT_BUTTONS.bindable("start")
    assert DEFAULT_KEYS.rebound(Action.PAUSE, 0, "p").action("escape") is Action.PAUSE


@given(
    st.lists(
        st.tuples(st.sampled_from(Action), st.integers(0, 2), st.sampled_from([*"azjxp", "space", "left"]))
    )
)
def test_any_rebinding_leaves_no_clash_and_survives_the_settings_file(changes):
    keys = DEFAULT_KEYS
    for change in changes:
        keys = keys.rebound(*change) or keys
    names = [name for names in keys.controls.values() for name in names]
    assert len(names) == len(set(names))
    assert DEFAULT_KEYS.with_table(keys.to_table(), pytest.fail) == keys


def test_a_hand_written_table():
    refused = []
    table = {"left": " J ", "cycle": ["Return", "z"], "right": "nope", "jump": "k", "hint": "space"}
    keys = DEFAULT_KEYS.with_table(table, refused.append)
    assert refused == ["right", "jump", "hint"]
    assert [keys.action(name) for name in ("j", "a", "enter", "z", "d", "space")] == [
        Action.LEFT, None, Action.CYCLE, Action.CYCLE, Action.RIGHT, Action.HARD_DROP,
    ]  # fmt: skip
