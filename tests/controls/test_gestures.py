from gem_columns.controls.actions import Action
from gem_columns.controls.gestures import PointerGesture


def stroke(points, seconds, start=0):
    gesture, actions = PointerGesture(0, 0, 0), []
    for index, (x, y) in enumerate(points, 1):
        actions += gesture.drag(x, y, start + seconds * index / len(points))
    return actions + gesture.release()


def test_a_tap_cycles_even_with_a_tremor():
    assert stroke([(0.1, 0.1), (-0.1, 0.2)], 0.1) == [Action.CYCLE]


def test_dragging_moves_a_cell_at_a_time_and_does_not_cycle():
    there = [(x / 10, 0.1) for x in range(21)]
    assert stroke(there + there[::-1], 1) == [Action.RIGHT] * 2 + [Action.LEFT] * 2


def test_a_flick_with_a_wobble_is_one_drop_in_the_same_column():
    assert stroke([(0.3, 0.2), (0.6, 0.7), (1.0, 1.3), (1.3, 2.2), (0.2, 4), (2, 7)], 0.12) == [
        Action.HARD_DROP
    ]


def test_a_flick_after_resting_a_finger_drops():
    assert stroke([(0, 2)], 0.02, start=3) == [Action.HARD_DROP]


def test_a_slow_drift_downwards_does_nothing():
    assert stroke([(n / 40, n / 10) for n in range(60)], 3) == []


def test_a_drag_and_then_a_flick():
    assert stroke([(0.5, 0), (1, 0), (1.1, 1), (1.2, 3)], 0.3) == [Action.RIGHT, Action.HARD_DROP]
