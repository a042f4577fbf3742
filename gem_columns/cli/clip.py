"""`gem-columns clip` writes one of a game's chains as an animated GIF."""

import errno
import os
import stat
from pathlib import Path

from gem_columns.background import Job
from gem_columns.brain.recorded_turns import RecordedTurn, read_turns
from gem_columns.cli.exit_status import BAD_CALL, FAILED
from gem_columns.cli.files import for_each, label
from gem_columns.console import print_error
from gem_columns.features.clips.chain_search import longest
from gem_columns.features.clips.rendering import lacks_font, render_clip
from gem_columns.i18n import Translator
from gem_columns.rules.setup import ModeName
from gem_columns.storage import disk
from gem_columns.storage.gamefile import GameFile
from gem_columns.storage.settings import clean_name


class _NoSuchChainError(Exception):
    """The game has no chain where the arguments say. The message says why."""


def clip(
    name: str,
    out: str,
    piece: int | None,
    round_number: int | None,
    player: int | None,
    signature: str,
    language: str,
) -> int:
    """Write the clip of a chain in the game file `name` to the path `out`, and return the exit status."""
    files: list[GameFile] = []
    if status := for_each([name], lambda _, file: files.append(file)):
        return status
    if _is_same_file(name, out):
        print_error(f"{out}: --out names the game file itself")
        return BAD_CALL
    try:
        turn = _choose_turn(files[0], piece, round_number, player)
    except _NoSuchChainError as error:
        print_error(f"{label(name)}: {error}")
        return BAD_CALL
    signature = clean_name(signature)
    if lacks_font(language, signature):
        print_error(Translator("en")("notice.no_korean_font"))
        return FAILED
    made = Job(render_clip(turn, Translator(language), name=signature)).result()
    try:
        is_file = _write(out, made.gif)
    except OSError as error:
        print_error(f"cannot write {out}: {error.strerror}")
        return FAILED
    if is_file:  # a pipe may be standard output itself
        in_round = f" of round {turn.game.round_index + 1}" * (turn.game.mode.setup.mode is ModeName.VERSUS)
        print(f"{out}: chain {turn.chain}, piece {turn.game.placed + 1}{in_round}, {len(made.gif):,} bytes")
    return 0


def _choose_turn(
    file: GameFile, piece: int | None, round_number: int | None, player: int | None
) -> RecordedTurn:
    """Return the turn with the longest chain, among those that the arguments allow."""
    versus = file.recording.setup.mode is ModeName.VERSUS
    if (round_number or player) and not versus:
        raise _NoSuchChainError(f"--round and --player are for versus, not {file.recording.setup.mode}")
    seat = player - 1 if player else file.seat
    turns = Job(read_turns(file.recording, seat)).result()
    turns = [turn for turn in turns if round_number in (None, turn.game.round_index + 1)]
    whose = f" by player {seat + 1}" * versus + f" in round {round_number}" * bool(round_number)
    if not turns:
        raise _NoSuchChainError(f"no piece was placed{whose}, so there is no chain to show")
    if not (best := longest(turns)).chain:
        raise _NoSuchChainError(f"nothing was cleared{whose}, so there is no chain to show")
    if piece is None:
        return best
    if not (numbered := [turn for turn in turns if turn.game.placed + 1 == piece]):
        last = max(turn.game.placed + 1 for turn in turns)
        raise _NoSuchChainError(f"there is no piece {piece}: the last one placed{whose} is {last}")
    if not (turn := longest(numbered)).chain:
        raise _NoSuchChainError(
            f"piece {piece} clears nothing; the longest chain{whose} is at piece {best.game.placed + 1}"
        )
    return turn


def _is_same_file(first: str, second: str) -> bool:
    try:
        return Path(first).samefile(second)
    except OSError:
        return False


def _write(out: str, gif: bytes) -> bool:
    """Write a file whole or not at all, and return True. Write to a pipe or a device, and return False."""
    path = Path(out)
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        if out.endswith(("/", os.sep)) or not path.resolve().parent.is_dir():
            raise OSError(errno.ENOENT, "there is no such folder") from None
        os.umask(mask := os.umask(0))  # the only way to read it
        mode = stat.S_IFREG | 0o666 & ~mask
    if stat.S_ISDIR(mode):
        raise OSError(errno.EISDIR, "it is a folder; give a file's name, such as chain.gif")
    if not stat.S_ISREG(mode):
        path.write_bytes(gif)
        return False
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "the file is read-only")
    with disk.replacing(path) as temporary:
        temporary.write_bytes(gif)
        temporary.chmod(stat.S_IMODE(mode))  # a temporary file is private, and this one is for showing
    return True
