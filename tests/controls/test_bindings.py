import pytest
from hypothesis import given
from hypothesis import strategies as st

from gem_columns.controls.actions import SPENDS, Action
from gem_columns.controls.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, PAD_NAMES
from gem_columns.controls.keyboard_halves import read_halves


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


@given(
    st.lists(
        st.tuples(
            st.sampled_from([Action.ATTACK, Action.DEFEND, Action.REDO, Action.HARD_DROP, Action.HINT]),
            st.integers(0, 2),
            st.sampled_from(["x", "y", "lefttrigger", "righttrigger"]),
        )
    )
)
def test_on_a_pad_only_redo_ever_shares_a_button_and_only_with_attack_or_defend(changes):
    pad = DEFAULT_BUTTONS
    for change in changes:
        pad = pad.rebound(*change) or pad
    for name in PAD_NAMES:
        owners = [action for action, names in pad.controls.items() for each in names if each == name]
        assert len(owners) < 2 or owners in ([Action.REDO, Action.ATTACK], [Action.REDO, Action.DEFEND])
    assert DEFAULT_BUTTONS.with_table(pad.to_table(), pytest.fail) == pad


def test_attack_can_move_to_a_shoulder_and_leave_its_trigger_with_redo():
    pad = DEFAULT_BUTTONS.rebound(Action.ATTACK, 0, "rightshoulder")
    before = DEFAULT_BUTTONS.controls
    changed = {action: names for action, names in pad.controls.items() if names != before[action]}
    assert changed == {Action.ATTACK: ("rightshoulder",), Action.HARD_DROP: ("y", "leftshoulder")}


def test_attack_and_defend_take_nothing_that_a_player_has_bound():
    keys = DEFAULT_KEYS.with_table({"cycle": ["c", "f"], "hint": "v"}, pytest.fail)
    assert [keys.all(action) for action in SPENDS] == [(), ("g",)]
    assert keys.unbound_spends == (Action.ATTACK,) and keys.all(Action.CYCLE) == ("c", "f")

    left, right = read_halves({"cycle": "k"}, {"cycle": "g"}, pytest.fail, pause_keys=["l"]).values()
    assert (left.unbound_spends, right.unbound_spends) == ((Action.DEFEND,), SPENDS)


def test_a_pad_table_stored_before_there_were_gauges_gains_both_triggers():
    stored = {name: each for name, each in DEFAULT_BUTTONS.to_table().items() if name not in SPENDS}
    assert DEFAULT_BUTTONS.with_table(stored, pytest.fail) == DEFAULT_BUTTONS
