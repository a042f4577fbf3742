import pytest

from gem_columns.brain.hints import PlacementHint, find_hint
from gem_columns.brain.position import SearchPosition
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.setup import Command, GoalKind, ModeName, PuzzleGoal, Setup
from tests.helpers import finish, recording

# Only a ruby on the floor of column 4 frees the bomb.
BOMB_AT_THE_FAR_END = boards.from_rows([".....B", "....RR"])


def bomb_game(**changes):
    return Game(Setup(ModeName.BOMB, **{"board": BOMB_AT_THE_FAR_END, "pieces": ("SRE",)} | changes))


@pytest.mark.parametrize("presses", [[], [Command.CYCLE, Command.LEFT], [Command.CYCLE_BACK]])
def test_it_gives_the_column_and_the_order_of_gems_from_wherever_the_piece_is(presses):
    game = bomb_game()
    for press in presses:
        game.apply(press)
    assert finish(find_hint(game)) == PlacementHint(4, "ESR")


def test_it_advises_on_the_game_as_it_was_when_asked():
    game = bomb_game()
    search = find_hint(game)
    game.apply(Command.DROP)
    assert finish(search) == PlacementHint(4, "ESR")
    assert finish(find_hint(game)) is None


def test_it_keeps_to_what_a_person_can_reach():
    board = ("RB", "SETADSE", "", "", "", "")
    assert finish(find_hint(bomb_game(board=board, pieces=("***",)))).column == 1
    assert finish(find_hint(bomb_game(board=board, pieces=("***",), cleared=600))).column >= 3


def test_it_follows_a_puzzles_goal_with_no_next_piece():
    board = boards.from_rows(["...RR."])
    game = Game(Setup(ModeName.PUZZLE, board=board, pieces=("RRR",), goal=PuzzleGoal(GoalKind.EMPTY)))
    assert finish(find_hint(game)).column in (3, 6)


@pytest.mark.parametrize(("wave_every", "depths"), [(5, [11, 11]), (1, [7, 9])])
def test_a_search_allows_for_a_wave_only_when_it_is_about_to_rise(wave_every, depths):
    terms = {"floor": 2, "wave_every": wave_every, "wave_rows": 4}
    position = SearchPosition.of(Game(recording(mode="challenge", challenge=terms).setup))
    assert [position.rows_after(attack) for attack in (0, 40)] == depths
