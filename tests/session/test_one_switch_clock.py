"""The session's clock waits for a scan, and the game that it records is an ordinary one."""

from gem_columns.controls.human_input import HumanInput
from gem_columns.rules.modes import TIME_ATTACK_MS
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Command, EndReason, ModeName, Setup
from gem_columns.session.one_switch import MS_PER_PIECE
from gem_columns.session.session import Session


def scanned(recording):
    session = Session(recording, {0: HumanInput()})
    session.one_switch = True
    return session


def think(session):
    for _ in range(8):
        session.update(60)


def test_a_piece_costs_a_second_however_long_it_takes_and_time_never_runs_out_on_one():
    session = scanned(Recording(Setup(ModeName.TIMED, pieces=("RRR",) * 200, calm=True)))
    think(session)
    while not session.over:
        assert session.game.time == min(session.game.entered_at + MS_PER_PIECE, TIME_ATTACK_MS - 1)
        session.send(Command.DROP)
        think(session)
    game = session.game
    assert (game.over, game.placed) == (EndReason.TIME, 115)
    assert MatchRecorder(session.recorder.recording()).match.games[0].score == game.score


def test_a_piece_that_enters_on_the_pile_waits_and_can_still_be_dropped_after_a_resume():
    setup = Setup(ModeName.ENDLESS, board=("", "", "TAD" * 4, "", "", ""), pieces=("RSE",) * 2, calm=True)
    session = scanned(Recording(setup))
    session.send(Command.LEFT)
    session.send(Command.DROP)
    think(session)
    session = scanned(session.recorder.recording())
    think(session)
    assert (session.game.placed, session.game.landed, session.game.rest) == (1, True, 0)
    session.send(Command.RIGHT)
    session.send(Command.DROP)
    assert session.game.board[3] == "ESR"
