"""Handling, to the millisecond."""

import pytest

from gem_columns.controls.actions import Action
from gem_columns.controls.human_input import HumanInput
from gem_columns.rules.recorder import MatchRecorder
from tests.helpers import recording

LEFT, RIGHT, CYCLE, SOFT, DROP = Action.LEFT, Action.RIGHT, Action.CYCLE, Action.SOFT_DROP, Action.HARD_DROP
SELF_LOCK = 12 * 900 + 500


class Player:
    def __init__(self, board=(), pieces=("RSE",), **options):
        self.run, self.human = MatchRecorder(recording(list(board), pieces)), HumanInput(**options)
        self.game = self.run.match.games[0]

    def at(self, time):
        self.run.play(time, {0: self.human})
        return self

    def press(self, action, key=None):
        self.human.press(key or action, action, self.game.time)
        return self.at(self.game.time)

    def release(self, key):
        self.human.release(key, self.game.time)
        return self.at(self.game.time)

    def tap(self, action):
        return self.press(action).release(action)

    @property
    def commands(self):
        return [(entry.time, str(entry.command)) for entry in self.run.inputs]


def test_repeat_starts_after_170_then_every_50_and_stops_at_the_wall():
    assert Player().press(RIGHT).at(800).commands == [(0, "right"), (170, "right"), (220, "right")]


def test_repeat_follows_the_settings():
    player = Player(repeat_delay=80, repeat_rate=20).press(RIGHT).at(800)
    assert [time for time, _ in player.commands] == [0, 80, 100]


def test_holding_right_and_tapping_left():
    player = Player().press(RIGHT).at(300).press(LEFT).at(400)
    assert player.game.falling.column == 5
    assert player.release(LEFT).at(450).game.falling.column == 6


def test_releasing_one_of_two_keys_for_a_direction_keeps_sliding():
    player = Player().press(RIGHT, "d").at(10).press(RIGHT, "arrow").at(20).release("d").at(170)
    assert player.game.falling.column == 6


def test_drop_then_left_in_one_frame_lands_where_the_ghost_was():
    assert Player().press(DROP).press(LEFT).game.locked.column == 3


@pytest.mark.parametrize(("late", "placed"), [(50, 1), (150, 1), (249, 1), (250, 2)])
def test_a_drop_just_after_a_piece_locked_by_itself_does_not_drop_the_next(late, placed):
    assert Player().at(SELF_LOCK + late).press(DROP).at(SELF_LOCK + 900).game.placed == placed


def test_quick_drops_one_after_another_all_count():
    assert Player().tap(DROP).at(120).tap(DROP).game.placed == 2


def test_holding_drop_through_a_chain_drops_nothing_more():
    player = Player(["S.....", "RR.SS."], ["ESR"]).press(DROP).at(3000).press(DROP)
    assert (player.game.best_chain, player.game.placed) == (2, 1)


@pytest.mark.parametrize(("pressed", "piece"), [(449, "ETA"), (450, "AET"), (569, "AET")])
def test_a_cycle_in_the_last_120_ms_applies_to_the_next_piece_once(pressed, piece):
    assert Player(["RR...."], ["SER"]).tap(DROP).at(pressed).press(CYCLE).at(1200).game.falling.piece == piece


def test_a_buffered_move_applies_once_even_if_it_is_still_held():
    player = Player().tap(DROP).at(60).press(RIGHT).at(229)
    assert player.commands[1:] == [(120, "right")]


def test_a_held_direction_stays_charged_between_pieces():
    player = Player().press(RIGHT).at(300).tap(DROP).at(520)
    assert player.commands[-3:] == [(420, "right"), (470, "right"), (520, "right")]


def test_soft_drop_lasts_while_any_of_its_keys_is_held():
    player = Player().press(SOFT, "s").press(SOFT, "down").release("s")
    assert player.game.soft
    assert not player.release("down").game.soft


def test_a_release_with_no_press_does_nothing():
    assert Player().release(LEFT).release(SOFT).at(500).commands == []
