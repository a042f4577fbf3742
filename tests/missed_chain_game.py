"""A game in which a chain of four is there, and is missed."""

from dataclasses import replace

from gem_columns.rules import board as boards
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import ModeName, Move, Setup
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tests.helpers import record_moves

BOARD = boards.from_rows([".S....", "RT....", "RE....", "SRE...", "RES...", "RET..."])
SETUP = Setup(ModeName.ENDLESS, board=BOARD, pieces=("DRA", "ADD", "TTD"))
CHAIN = Move(3, 1)


def missed(**changes):
    return record_moves(replace(SETUP, **changes), [Move(6, 0)])


def taken():
    return record_moves(SETUP, [CHAIN])


def finish_game(profile, recording, save_info=None):
    """File it, as the end of a game does."""
    save_info = save_info or SaveInfo.default_for(recording.setup)
    profile.saves.finish(SuspendedGame(recording, save_info), final_state(recording))
    profile.flush()
    return save_info.id
