from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import cycle, pairwise
from statistics import fmean

import pytest

from gem_columns.brain import bitboard
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.quirks import MistakeRolls, Quirks
from gem_columns.brain.reachability import InputSpeed
from gem_columns.brain.rival_styles import RIVAL_STYLES
from gem_columns.brain.skill_levels import FIGHTER, SKILL_CONFIGS
from gem_columns.rules import board as boards
from gem_columns.rules import events as ev
from gem_columns.rules.game import Game
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.setup import (
    RIVALS,
    ChallengeTerms,
    Command,
    EndReason,
    ModeName,
    Move,
    SeatSetup,
    Setup,
    Skill,
)
from gem_columns.rules.tally import Statistic, StatTarget
from tests.brain.test_computer import CLIFF, play
from tests.helpers import tower

DUEL = Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()))
QUICK = InputSpeed(0, 0)

# A ruby in column 3 makes a line: across in the one, and on a diagonal in the other.
ACROSS = boards.from_rows(["RR...."])
SLANT = boards.from_rows([".RS...", "RTE..."])


def play_piece(game, computer):
    """Play the falling piece out, and return its lock."""
    events = []
    while game.falling:
        for command in computer.act(game):
            events += game.apply(command)
        if game.falling:
            events += game.advance(min(game.due(), computer.due(game)))
    game.settle()
    return next(event for event in events if isinstance(event, ev.PieceLocked))


def first_locks(skill, board, pieces, stones=0, elapsed=0):
    """What a rival does in one position, with twenty throws of its dice."""
    locks = []
    for seed in range(20):
        game = Game(replace(DUEL, seed=seed, board=board, pieces=pieces))
        game.mode.stones = stones
        game.start -= elapsed
        game.falling = game.falling._replace(row=game.rows)
        locks.append(play_piece(game, ComputerPlayer(skill)))
    return locks


class Sparring:
    """A rival's first pieces in a few rounds against an opponent who does nothing."""

    def __init__(self, skill):
        self.locks, self.boards, self.attacks, self.tally = [], [], [], Counter()
        for seed in range(3):
            game, computer = Game(replace(DUEL, seed=seed)), ComputerPlayer(skill)
            while game.placed < 30 and not game.over:
                sent = game.mode.rows_sent
                self.locks.append(play_piece(game, computer))
                self.boards.append([len(column) for column in game.board])
                self.attacks += [game.mode.rows_sent - sent] * (game.mode.rows_sent > sent)
            self.tally.update(game.tally)
        self.seconds = fmean(lock.time - lock.entered_at for lock in self.locks) / 1000
        self.pile = fmean(map(max, self.boards))
        self.chains = [lock.chain for lock in self.locks if lock.chain]
        self.diagonal = self.tally[Statistic.DIAGONALS] / (
            self.tally[Statistic.DIAGONALS] + self.tally[Statistic.STRAIGHTS]
        )


sparring = cache(Sparring)


def foremost(figure, rivals=RIVALS):
    return max(rivals, key=lambda rival: figure(sparring(rival)))


@cache
def loaded(chain):
    """A board that the dragon built, and a piece whose longest chain there is this long."""
    for seed in range(20):
        game, computer = Game(replace(DUEL, seed=seed)), ComputerPlayer(Skill.DRAGON)
        while game.falling and max(map(len, game.board)) <= 6:
            if max(outcome[1] for _, outcome in SearchPosition.of(game).placements(QUICK)) == chain:
                return game.board, (game.falling.piece, game.next)
            play_piece(game, computer)
    raise AssertionError("no such position")


def fired(skill, chain, **conditions):
    """How often, of twenty, it sets off a chain of this length that is there for the taking."""
    return sum(lock.chain == chain for lock in first_locks(skill, *loaded(chain), **conditions))


# Styles


def test_the_pig_takes_a_line_across_and_overlooks_a_diagonal():
    def taken(board):
        return sum(lock.chain for lock in first_locks(Skill.PIG, board, ("RAD", "SET")))

    assert taken(ACROSS) >= 15
    assert taken(SLANT) <= 2
    assert sparring(Skill.PIG).diagonal < 0.25
    assert foremost(lambda rival: rival.seconds) is Skill.PIG


def test_the_dog_passes_over_a_longer_straight_line_for_a_diagonal():
    board = boards.from_rows([".RS.AA", "RTE.AA"])
    assert {lock.column for lock in first_locks(Skill.EASY, board, ("RAA", "SET"))} != {3}
    assert sum(lock.column == 3 for lock in first_locks(Skill.DOG, board, ("RAA", "SET"))) >= 18
    assert sparring(Skill.DOG).diagonal > 3 * sparring(Skill.PIG).diagonal
    assert foremost(lambda rival: rival.diagonal) is Skill.DOG


def test_the_rooster_fires_two_steps_that_the_dragon_would_build_on():
    assert fired(Skill.ROOSTER, 2) >= 8
    assert fired(Skill.DRAGON, 2) == 0


def test_the_monkey_sends_single_rows_and_sends_them_more_often_than_those_before_it():
    assert fmean(sparring(Skill.MONKEY).attacks) < 1.3
    assert foremost(lambda rival: len(rival.attacks) / rival.seconds, RIVALS[:4]) is Skill.MONKEY


def test_the_sheep_hurries_and_scatters_its_pieces_near_the_top():
    low, high = (first_locks(Skill.SHEEP, boards.from_rows(CLIFF[:rows]), ("RAD", "SET")) for rows in (3, 9))
    assert max(lock.time for lock in high) < min(lock.time for lock in low)
    assert len({lock.column for lock in low}) == 1
    assert len({lock.column for lock in high}) >= 3


@pytest.mark.parametrize("stones", [0, 3])
def test_the_sheep_panics_within_four_rows_of_the_top_however_far_its_floor_has_risen(stones):
    def panics(free_rows):
        board = boards.from_rows(tower(1, boards.ROWS - stones - free_rows))
        sheep = RIVAL_STYLES[Skill.SHEEP]
        return sheep.behaviour(replace(position_of(board, "RAD"), stones=stones)) != sheep.usual

    assert (panics(5), panics(4)) == (False, True)


def test_the_horse_keeps_the_lowest_and_flattest_pile():
    def unevenness(rival):
        return sum(abs(left - right) for heights in rival.boards for left, right in pairwise(heights))

    assert foremost(lambda rival: -rival.pile) is Skill.HORSE
    assert foremost(lambda rival: -unevenness(rival)) is Skill.HORSE


def test_the_snake_keeps_a_chain_until_it_is_attacked_or_the_floors_rise():
    assert fired(Skill.SNAKE, 4) == 0
    assert fired(Skill.SNAKE, 4, stones=1) >= 17
    assert fired(Skill.SNAKE, 4, elapsed=60_000) >= 17


def test_the_dragon_builds_high_for_the_biggest_attacks():
    dragon = sparring(Skill.DRAGON)
    assert foremost(lambda rival: fmean(rival.attacks)) is Skill.DRAGON
    assert max(dragon.chains) >= 7
    assert max(map(max, dragon.boards)) >= 10


def test_the_rabbit_is_the_fastest_and_fires_at_three():
    assert foremost(lambda rival: -rival.seconds) is Skill.RABBIT
    assert fired(Skill.RABBIT, 3) >= 10


def test_the_tiger_pounces_with_the_first_chain_of_five_and_stands_high():
    assert fired(Skill.TIGER, 5) == 20
    assert sparring(Skill.TIGER).pile > sparring(Skill.OX).pile + 1


def test_the_ox_keeps_low_and_digs_out_its_stones():
    assert foremost(lambda rival: -rival.pile, RIVALS[6:]) is Skill.OX
    game, computer = Game(replace(DUEL, board=boards.from_rows(CLIFF[:3]))), ComputerPlayer(Skill.OX)
    game.mode.incoming = 6
    while game.elapsed < 30_000 and not game.over:
        play_piece(game, computer)
    assert (game.over, game.mode.floor) == (None, 0)


def test_the_rat_keeps_a_chain_ready_to_counter_with():
    assert fired(Skill.RAT, 4) == 0
    assert fired(Skill.RAT, 4, stones=2) == 20


# Mistakes


def position_of(board, piece):
    return SearchPosition.of(Game(replace(DUEL, board=board, pieces=(piece,))))


def test_a_misjudged_piece_lands_in_the_right_column_with_its_gems_a_row_out():
    position, quirks = position_of(ACROSS, "ADR"), Quirks(miscycle_rate=0.2)
    assert quirks.with_slip(Move(3, 0), position, QUICK, MistakeRolls(0, 0.1, 0)) == Move(3, 1)
    assert quirks.with_slip(Move(3, 0), position, QUICK, MistakeRolls(0, 0.3, 0)) == Move(3, 0)


def test_a_careless_piece_is_not_cycled_and_never_ends_the_game():
    position = position_of(boards.from_rows(["RSE.AD", "ETA.RS", *CLIFF[2:], *CLIFF[:2]]), "TDA")
    for whim in (0, 0.3, 0.6, 0.99):
        [(move, _)] = Quirks(careless=1).options(position, QUICK, MistakeRolls(0, 0, whim))
        assert move == Move(4, 0)


def test_a_glance_in_every_direction_sees_a_move_s_first_step():
    checked = 0
    for chain in (2, 3, 4):
        board, (piece, _) = loaded(chain)
        for column in bitboard.ALL_COLUMNS:
            for cycles in range(3):
                placing = bitboard.pack(board), bitboard.pack_piece(boards.cycled(piece, cycles)), column
                true, seen = (
                    bitboard.place(*placing),
                    bitboard.place_one_step(*placing, bitboard.STRAIGHT + bitboard.DIAGONAL),
                )
                assert seen == true if true[1] < 2 else bitboard.cascade(*seen[:4]) == true
                checked += true[1] > 0
    assert checked >= 3


def test_the_dice_differ_with_the_seed_the_seat_the_round_and_the_piece():
    later = Game(DUEL)
    later.apply(Command.DROP)
    games = [Game(DUEL), Game(replace(DUEL, seed=1)), Game(DUEL, seat=1), Game(DUEL, round_index=1), later]
    assert len(set(map(MistakeRolls.of, games))) == len(games)


# Fair play


@pytest.mark.parametrize("rival", RIVALS)
def test_a_game_resumed_between_pieces_goes_on_as_it_would_have(rival):
    setup = Setup(ModeName.ENDLESS, 5)
    resumed = MatchRecorder(play(setup, rival, 3).recording())
    whole = play(setup, rival, 8)
    resumed.play(whole.match.time, {0: ComputerPlayer(rival)})
    assert resumed.recording() == whole.recording()


@pytest.mark.parametrize("rival", RIVALS)
def test_no_rival_sees_past_the_next_piece(rival):
    board, pieces = loaded(3)
    setups = (replace(DUEL, board=board, pieces=(*pieces, *[later] * 3)) for later in ("RRR", "SET", "DAA"))
    assert len({play_piece(Game(setup), ComputerPlayer(rival)) for setup in setups}) == 1


@pytest.mark.parametrize("rival", RIVALS)
def test_no_rival_presses_faster_than_master(rival):
    master, style = SKILL_CONFIGS[Skill.MASTER], RIVAL_STYLES[rival]
    for behaviour in (style.usual, *(style.triggered or ())[1:]):
        config = behaviour.config(position_of(ACROSS, "RAD"))
        assert config.tap_ms >= master.tap_ms
        assert config.hurry_ms >= master.hurry_ms


# Other modes


@pytest.mark.parametrize("rival", RIVALS)
def test_outside_versus_a_rival_neither_lies_in_wait_nor_risks_the_top(rival):
    config = RIVAL_STYLES[rival].config(position_of(ACROSS, "RAD"))
    solo, versus = config.solo, config.versus
    for weight in ("crowding", "free_cells", "towering", "headroom"):
        assert getattr(solo, weight) >= max(getattr(versus, weight), getattr(FIGHTER, weight))
    assert solo.potential <= min(versus.potential, FIGHTER.potential)
    assert solo.attack == (versus.attack and FIGHTER.attack)
    assert solo.potential or solo.gem < 0  # with no chain to build, it has no use for a pile


@pytest.mark.parametrize(("rival", "kinds"), list(zip(RIVALS, cycle([4, 5]))))
def test_every_rival_meets_an_easy_challenge(rival, kinds):
    terms = ChallengeTerms(goal=(StatTarget(Statistic.GEMS, 30),), pieces=30)
    game = play(Setup(ModeName.CHALLENGE, 1, kinds=kinds, challenge=terms), rival, 99).match.games[0]
    assert game.over is EndReason.SOLVED


@pytest.mark.parametrize("rival", RIVALS[1:])  # the pig cannot see this way down
@pytest.mark.parametrize("mode", [ModeName.BOMB, ModeName.CHALLENGE])
def test_a_rival_digs_for_a_bomb_rather_than_take_a_bigger_clear(rival, mode):
    # Column 3 lowers the bomb, with a diagonal and a straight line. Column 4 would clear more gems.
    board = boards.from_rows(["B.....", "SR..RR", "RD.DTR"])
    games = [Game(Setup(mode, seed, board=board, pieces=("RRR", "TDT"))) for seed in range(9)]
    for game in games:
        play_piece(game, ComputerPlayer(rival))
    assert sum(boards.under_bomb(game.board) == 1 for game in games) >= 5
