"""A game in which a chain of four is there, and is missed."""

from dataclasses import replace

from gem_columns.rules import board as boards
from gem_columns.rules.playback import outcome
from gem_columns.rules.setup import ModeName, Move, Setup
from gem_columns.storage.results import Filing
from gem_columns.storage.suspended import Suspended
from tests.helpers import record_moves

BOARD = boards.from_rows([".S....", "RT....", "RE....", "SRE...", "RES...", "RET..."])
SETUP = Setup(ModeName.ENDLESS, board=BOARD, pieces=("DRA", "ADD", "TTD"))
CHAIN = Move(3, 1)


def missed(**changes):
    return record_moves(replace(SETUP, **changes), [Move(6, 0)])


def taken():
    return record_moves(SETUP, [CHAIN])


def finish_game(profile, recording, filing=None):
    """File it, as the end of a game does."""
    filing = filing or Filing.usual(recording.setup)
    profile.saves.finish(Suspended(recording, filing), outcome(recording))
    profile.flush()
    return filing.id
