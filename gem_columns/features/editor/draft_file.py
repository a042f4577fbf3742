"""Stores the editor's draft in `draft.json`, which is rewritten at every change."""

import json
from dataclasses import replace

from gem_columns.features.editor.draft import PuzzleDraft
from gem_columns.gems import BOARD_LETTERS
from gem_columns.rules import board as boards
from gem_columns.rules.setup import MAX_PUZZLE_PIECES, GoalKind, PuzzleGoal
from gem_columns.storage import disk
from gem_columns.storage.data_folder import DataFolder, TaskQueue
from gem_columns.storage.parsing.setup_fields import MAX_COUNTER, PIECES
from gem_columns.storage.parsing.values import NewerFileError

FORMAT = 2  # format 1 had no `origin`

_MAX_BYTES = 65_536  # a draft has a few hundred


class DraftFile:
    """The draft's file. `draft` changes at once, for the screen, and is written in the background."""

    def __init__(self, folder: DataFolder) -> None:
        self.draft: PuzzleDraft | None = None  # until the file has been read
        self.origin = ""  # the fingerprint of the one of My puzzles that the draft is an edit of, if any
        self._folder, self._queue = folder, TaskQueue(folder)
        self._path = folder.path / "draft.json"
        self._saved: tuple[PuzzleDraft, str] | None = None
        self._latest: tuple[PuzzleDraft, str] | None = None  # in one value, for the queue's thread to read
        self._read_only = False
        self._queue.submit(self._load)

    def save(self, draft: PuzzleDraft, origin: str | None = None) -> None:
        """Replace the draft, and its origin if one is given."""
        self.draft, self.origin = draft, self.origin if origin is None else origin
        self._latest = self.draft, self.origin
        self._queue.submit_with_retry(self._save)

    def _save(self) -> None:
        # The latest, so that a stroke across the board does not queue up a write for each cell.
        if (latest := self._latest) and latest != self._saved and not self._read_only:
            self._read()  # a newer copy of the game may have written it meanwhile
            if not self._read_only:
                disk.write_atomically(self._path, json.dumps(_fields(*latest), indent=2) + "\n")
                self._saved = latest

    def _load(self) -> None:
        try:
            self._saved = self._read()
        except OSError:
            self._stop_writing("cannot_read")
        draft, self.origin = self._saved or (PuzzleDraft(), "")
        self.draft = draft  # last, since the screen takes it to mean that all has been read

    def _read(self) -> tuple[PuzzleDraft, str] | None:
        try:
            return None if (data := disk.read(self._path, _MAX_BYTES)) is None else _loads(data)
        except NewerFileError:
            self._stop_writing("newer")
        except (ValueError, TypeError, LookupError, RecursionError):
            with self._folder.replacing_damaged(self._path):
                disk.remove(self._path)
        return None

    def _stop_writing(self, notice: str) -> None:
        """Stop writing to the file for this run, and tell the player why."""
        self._read_only = True
        self._folder.notify(notice, self._path.name)


def _fields(draft: PuzzleDraft, origin: str) -> dict[str, object]:
    return {
        "format": FORMAT,
        "goal": str(draft.goal),
        "pieces": list(draft.pieces),
        "board": boards.to_rows(draft.board),
        "origin": origin,
    }


def _loads(data: bytes) -> tuple[PuzzleDraft, str]:
    """Read a draft and its origin. The draft is painted again, to refuse any that the editor cannot make."""
    fields = json.loads(data)
    if fields["format"] > FORMAT:
        raise NewerFileError(fields["format"])
    if fields["format"] == 1:
        fields |= {"format": FORMAT, "origin": ""}
    draft, origin = PuzzleDraft(), str(fields["origin"])
    for cell, gem in boards.cells(boards.from_rows(fields["board"])):
        draft = draft.painted(cell, gem) if gem in BOARD_LETTERS else draft
    kind, _, chain = str(fields["goal"]).partition(":")
    pieces = tuple(piece for piece in fields["pieces"][:MAX_PUZZLE_PIECES] if piece in PIECES)
    draft = replace(draft, pieces=pieces or draft.pieces, goal=PuzzleGoal(GoalKind(kind), int(chain or 0)))
    if _fields(draft, origin) != fields or (chain and not 1 <= draft.goal.chain <= MAX_COUNTER):
        raise ValueError("not a draft")
    return draft, origin
