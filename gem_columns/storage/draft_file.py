"""The editor's draft on the disk, rewritten at every change."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gem_columns.rules import board as boards
from gem_columns.rules.board import BOMB, COLUMNS, EMPTY, GEMS
from gem_columns.rules.setup import MAX_PUZZLE_PIECES, Goal, GoalKind
from gem_columns.storage import disk
from gem_columns.storage.draft import Draft
from gem_columns.storage.fields import decode
from gem_columns.storage.folder import Folder

FORMAT = 1

_MOST_BYTES = 65_536  # a draft has a few hundred
_FORMAT = re.compile(r'"format":\s*([0-9]{1,9})')
_ROW = re.compile(rf'"([{GEMS}{BOMB}{EMPTY}]{{{COLUMNS}}})"')
_PIECE = re.compile(rf'"([{GEMS}]{{3}}|\*{{3}})"')
_GOAL = re.compile(r'"(?:(empty|bomb)|chain:([1-9][0-9]{0,5}|1000000))"')


class DraftFile:
    """`draft` changes at once, for the screen. The file follows on the storage thread."""

    def __init__(self, folder: Folder) -> None:
        self.draft: Draft | None = None  # until the file has been read
        self._folder = folder
        self._path = folder.path / "draft.json"
        self._saved: Draft | None = None
        self._left_alone = False
        folder.later(self._load)

    def keep(self, draft: Draft) -> None:
        self.draft = draft
        self._folder.later(partial(self._folder.insist, self._path.name, self._save))

    def _save(self) -> None:
        # The latest, so that a stroke across the board does not queue up a write for each cell.
        if not (draft := self.draft) or draft == self._saved or self._left_alone:
            return
        if _is_newer(self._read()):  # a newer copy of the game may have written it meanwhile
            self._leave_alone("newer")
        else:
            disk.write_atomically(self._path, _dumps(draft))
            self._saved = draft

    def _load(self) -> None:
        draft = Draft()
        try:
            text = self._read()
        except OSError:
            self._leave_alone("cannot_read")
        else:
            if _is_newer(text):
                self._leave_alone("newer")
            elif text is not None and not _is_whole(text, draft := _gleaned(text)):
                self._mend(draft)
        finally:
            self.draft = self._saved = draft

    def _read(self) -> str | None:
        if disk.stamp(self._path) is None:
            return None
        with self._path.open("rb") as file:
            return decode(file.read(_MOST_BYTES), "replace")

    def _leave_alone(self, notice: str) -> None:
        self._left_alone = True
        self._folder.tell(notice, self._path.name)

    def _mend(self, draft: Draft) -> None:
        self._left_alone = True  # unless it can be set aside
        with self._folder.mending(self._path):
            disk.write_atomically(self._path, _dumps(draft))
        self._left_alone = False


def _fields(draft: Draft) -> dict[str, object]:
    return {
        "format": FORMAT,
        "goal": str(draft.goal),
        "pieces": list(draft.pieces),
        "board": boards.to_rows(draft.board),
    }


def _dumps(draft: Draft) -> str:
    return json.dumps(_fields(draft), indent=2) + "\n"


def _is_newer(text: str | None) -> bool:
    found = _FORMAT.search(text or "")
    return found is not None and int(found[1]) > FORMAT


def _is_whole(text: str, draft: Draft) -> bool:
    with suppress(ValueError, RecursionError):
        return bool(json.loads(text) == _fields(draft))
    return False


def _gleaned(text: str) -> Draft:
    """Rows, pieces and goals cannot be mistaken for each other, so this reads a damaged file too."""
    draft = Draft()
    for cell, gem in boards.cells(boards.from_rows(_ROW.findall(text))):
        draft = draft.painted(cell, gem)
    if goal := _GOAL.search(text):
        draft = replace(draft, goal=Goal(GoalKind(goal[1] or GoalKind.CHAIN), int(goal[2] or 0)))
    return replace(draft, pieces=tuple(_PIECE.findall(text)[:MAX_PUZZLE_PIECES]) or draft.pieces)
