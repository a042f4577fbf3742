"""The game file: one JSON format for replays, suspended games, puzzles and hand-written positions.

Wherever one is read, a text with a code in it does as well.
"""

import errno
import json
import os
import re
from collections.abc import Generator
from dataclasses import dataclass, field, replace
from pathlib import Path

from gem_columns.background import Job
from gem_columns.rules import board as boards
from gem_columns.rules.ahead import seen_from
from gem_columns.rules.recording import Input, Recording
from gem_columns.rules.setup import ALL_KINDS, MAX_GAME_MS, ModeName, Move, Setup
from gem_columns.storage import code_text, codes, typed_json
from gem_columns.storage.challenge_fields import challenge_fields
from gem_columns.storage.fields import BadFileError, NewerFileError, decode, show, table, whole
from gem_columns.storage.play_fields import PLAY_FIELDS, read_inputs, read_moves
from gem_columns.storage.results import Filing
from gem_columns.storage.settings import clean_name
from gem_columns.storage.setup_fields import SETUP_FIELDS, read_setup

FORMAT = 2
FIRST_FORMAT = 1  # still written for every game that release 1 would play in the same way
MAX_BYTES = 16 * 2**20

_FIELDS = ("format", *SETUP_FIELDS, *PLAY_FIELDS, "meta")
_UNREADABLE = {errno.ENOENT: "missing", errno.EACCES: "denied"}
_INPUTS_BEGIN = '"inputs": ['
_WRITTEN_INPUT = re.compile(rb',?\[(\d{1,9}),"\w+"(?:,\d)?\]')
_INPUTS_IN_A_SLICE = 200
_MEANT_AS_A_FILE = re.compile(rb"""["'{,]\s*format["']? ?: ?["']?\d\b""")


@dataclass(frozen=True, slots=True)
class GameFile:
    recording: Recording
    moves: tuple[Move, ...] | None = None  # when the file gave these in place of inputs
    meta: dict[str, object] = field(default_factory=dict)  # about the game; never changes its outcome
    warnings: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """Of the player who kept it, if the file gives one."""
        name = self.meta.get("name")
        return clean_name(name) if isinstance(name, str) else ""

    @property
    def seat(self) -> int:
        """Of the player who kept it."""
        return Filing.from_meta(self.meta, self.recording.setup).seat

    @property
    def as_played(self) -> Recording:
        """With the well of the player who kept it first."""
        return seen_from(self.seat, self.recording)


def read(path: Path) -> GameFile:
    return Job(read_in_slices(path)).result()


def loads(data: bytes) -> GameFile:
    return Job(loads_in_slices(data)).result()


def parse(document: object) -> GameFile:
    return Job(_parse(document)).result()


def read_bytes(path: Path) -> bytes:
    """A file's contents, or enough of them to show that it is too large."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_in_slices(path: Path) -> Generator[None, None, GameFile]:
    try:
        data = read_bytes(path)
    except (OSError, ValueError) as error:
        # Of a folder, Windows only says that access is denied.
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise)
            raise BadFileError("", "folder") from error
        raise BadFileError("", _UNREADABLE.get(getattr(error, "errno", 0), "unreadable")) from error
    return (yield from loads_in_slices(data))


def loads_in_slices(data: bytes) -> Generator[None, None, GameFile]:
    if len(data) > MAX_BYTES:
        raise BadFileError("", "too_large")
    try:
        return (yield from _parse((yield from typed_json.loads(decode(data)))))
    except BadFileError:
        # A mistyped file is not passed over for a code in one of its comments.
        if _MEANT_AS_A_FILE.search(data):
            raise
        # A Western mail program's quotation mark, read as CP949, would swallow the code's first letter.
        for text in (decode(data, "replace"), data.decode("latin-1")):
            if file := (yield from from_code_in_slices(text)):
                return file
        raise


def from_code(text: str) -> GameFile | None:
    """The game of the first code in a text; None if there is no code."""
    return Job(from_code_in_slices(text)).result()


def from_code_in_slices(text: str) -> Generator[None, None, GameFile | None]:
    if len(text) > MAX_BYTES:
        raise BadFileError("", "too_large")
    if (contents := (yield from code_text.find(text))) is None:
        return None
    file = yield from _parse((yield from codes.unpack(contents, MAX_BYTES)))
    more = () if contents.alone else ("only the first code is read",)
    return replace(file, warnings=file.warnings + more)


def from_text_in_slices(text: str) -> Generator[None, None, GameFile]:
    """The game in something pasted, which may be a code, a whole game file, or anything at all."""
    if _MEANT_AS_A_FILE.search(data := text.encode(errors="replace")):
        return (yield from loads_in_slices(data))
    if file := (yield from from_code_in_slices(text)):
        return file
    raise BadFileError("", "no_code")


def to_code(recording: Recording, name: str = "", seat: int = 0) -> str:
    """It says nothing of who played, or when, but for the name given here."""
    return Job(to_code_in_slices(recording, name, seat)).result()


def to_code_in_slices(recording: Recording, name: str = "", seat: int = 0) -> Generator[None, None, str]:
    fields = setup_fields(recording.setup) | {"duration": recording.duration}
    meta: dict[str, object] = {"player": 2} if seat else {}
    if name := clean_name(name):
        meta["name"] = name
    return codes.pack(fields | ({"meta": meta} if meta else {}), recording.inputs)


def _parse(document: object) -> Generator[None, None, GameFile]:
    warnings: list[str] = []
    fields = table(document, "", _FIELDS, warnings)
    if "format" not in fields:
        raise BadFileError("format", "no_format", n=FIRST_FORMAT)
    if (version := whole(fields["format"], "format", 1, 2**31)) > FORMAT:
        raise NewerFileError(version)

    setup = yield from read_setup(fields, warnings)
    meta = fields.get("meta", {})
    if not isinstance(meta, dict):
        raise BadFileError("meta", "not_an_object", found=show(meta))
    if "moves" in fields:
        recording, moves = yield from read_moves(fields, setup)
        return GameFile(recording, moves, meta, tuple(warnings))
    return GameFile((yield from read_inputs(fields, setup)), None, meta, tuple(warnings))


def salvage(data: bytes) -> Generator[None, None, GameFile | None]:
    """The game in a damaged or overlong file that `dumps` wrote, up to its last usable input."""
    if (start := data.find(_INPUTS_BEGIN.encode())) < 0:
        return None
    end = start + len(_INPUTS_BEGIN)
    while (entry := _WRITTEN_INPUT.match(data, end, MAX_BYTES - 2)) and int(entry[1]) <= MAX_GAME_MS:
        end = entry.end()
        yield
    try:
        return (yield from loads_in_slices(data[:end] + b"]}"))
    except BadFileError:
        return None


def setup_fields(setup: Setup) -> dict[str, object]:
    """The part of a game file that says how the game starts."""
    fields: dict[str, object] = {
        "format": FIRST_FORMAT,
        "mode": setup.mode,
        "level": setup.level,
        "seed": setup.seed,
    }
    if setup.mode is ModeName.VERSUS:
        del fields["level"]
        fields["players"] = [seat._asdict() for seat in setup.seats]
    start = {
        "board": setup.board and boards.to_rows(setup.board),
        "pieces": setup.pieces,
        "cleared": setup.cleared,
        "stage": setup.stage > 1 and setup.stage,
    }
    if start := {name: value for name, value in start.items() if value}:
        fields["setup"] = start
    if setup.goal:
        fields["goal"] = str(setup.goal)
    later: dict[str, object] = {
        "kinds": setup.kinds != ALL_KINDS and setup.kinds,
        "calm": setup.calm,
        "row_delay": setup.row_delay,
    }
    later = {name: value for name, value in later.items() if value}
    if setup.challenge:
        later["challenge"] = challenge_fields(setup.challenge)
    return fields | later | ({"format": FORMAT} if later else {})


class Transcript:
    """The inputs of a growing game as text. Saving at every lock then costs only what is new."""

    def __init__(self) -> None:
        self._inputs: tuple[Input, ...] = ()
        self._seats = 0
        self._text = ""

    def catch_up(self, recording: Recording) -> Generator[None, None, str]:
        inputs, seats = recording.inputs, len(recording.setup.seats)
        if seats != self._seats or inputs[: len(self._inputs)] != self._inputs:
            self._inputs, self._seats, self._text = (), seats, ""
        form = ',[{},"{}",{}]' if seats > 1 else ',[{},"{}"]'
        fresh = []
        for count, (time, command, seat) in enumerate(inputs[len(self._inputs) :], 1):
            fresh.append(form.format(time, command, seat + 1))
            if count % _INPUTS_IN_A_SLICE == 0:
                yield
        self._inputs, self._text = inputs, self._text + "".join(fresh)
        return self._text[1:]


def dumps(
    recording: Recording, meta: dict[str, object] | None = None, transcript: Transcript | None = None
) -> str:
    """A game file with one field on each line, in ASCII, so that no locale can spoil it.

    It can always be read: a game that has outgrown a file's limits is written as far as they allow.
    """
    return Job(dumps_in_slices(recording, meta, transcript)).result()


def dumps_puzzle(setup: Setup, author: str = "") -> str:
    """With a line for each row, as somebody would type it."""
    fields = setup_fields(setup) | ({"meta": {"name": author}} if author else {})
    return json.dumps(fields, indent=2) + "\n"


def dumps_in_slices(
    recording: Recording, meta: dict[str, object] | None = None, transcript: Transcript | None = None
) -> Generator[None, None, str]:
    if recording.duration > MAX_GAME_MS:
        recording = recording.before(MAX_GAME_MS)
    fields = setup_fields(recording.setup) | ({"meta": meta} if meta else {})
    lines = [f'  "{name}": {json.dumps(value, default=str)},\n' for name, value in fields.items()]
    inputs = yield from (transcript or Transcript()).catch_up(recording)
    text = f'{{\n{"".join(lines)}  {_INPUTS_BEGIN}{inputs}],\n  "duration": {recording.duration}\n}}\n'
    if len(text) > MAX_BYTES:
        # With no duration, the game runs to the last input that fits.
        return text[: text.rindex(",[", 0, MAX_BYTES - 4)] + "]\n}\n"
    return text
