"""Seeded games under the gauge rules, as material for pictures and tests."""

from collections.abc import Iterator
from functools import cache

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.rules.game import Game, GamePhase
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import GAUGE_COMMANDS, Command, ModeName, SeatSetup, Setup, Skill, VersusRules


def gauge_setup(rival: Skill | None = Skill.NORMAL) -> Setup:
    return Setup(ModeName.VERSUS, 3, (SeatSetup(), SeatSetup(1, rival)), rules=VersusRules.GAUGE)


class _Saver(ComputerPlayer):
    """A computer player that never spends its gauge."""

    def act(self, game: Game) -> Iterator[Command]:
        return (command for command in super().act(game) if command not in GAUGE_COMMANDS)


@cache
def full_gauge_game() -> Recording:
    """Return a game up to where the first player has a full gauge, stones to remove, and a new piece."""
    recorder = MatchRecorder(Recording(gauge_setup()))
    match, players = recorder.match, {seat: _Saver(Skill.NORMAL) for seat in (0, 1)}
    own, rival = match.games
    assert own.gauge and rival.gauge
    while not (own.gauge.full and own.mode.stones and own.falling):
        assert not match.results, "the round ended first"
        if rival.gauge.charges > 1 and not rival.mode.rows_sent:
            recorder.send(1, Command.ATTACK)
        recorder.play(match.time + 50, players)
    return recorder.recording()


def spills(game: Game) -> bool:
    """Whether gems are lit whose clear will be lost to a full gauge."""
    return bool(game.gauge and game.gauge.full and game.phase is GamePhase.GLOWING)


@cache
def spilling_game() -> Recording:
    """Return a game in which the first player goes on clearing with a full gauge."""
    recorder, players = MatchRecorder(full_gauge_game()), {seat: _Saver(Skill.NORMAL) for seat in (0, 1)}
    match = recorder.match
    while not spills(match.games[0]):
        assert not match.results, "the round ended first"
        recorder.play(match.time + 50, players)
    recorder.play(match.time + 2000, players)
    return recorder.recording()
