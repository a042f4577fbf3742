"""Read and write game files: one JSON format for replays, suspended games, puzzles and typed positions.

Wherever a game file is read, a text with a share code in it is accepted too.
"""

import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from gem_columns.rules import board as boards
from gem_columns.rules.local_match import with_seat_first
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import ALL_KINDS, MAX_GAME_MS, ModeName, Move, Setup, VersusRules
from gem_columns.storage.codes import packing, text_encoding
from gem_columns.storage.parsing import lenient_json
from gem_columns.storage.parsing.challenge_fields import challenge_fields
from gem_columns.storage.parsing.play_fields import PLAY_FIELDS, read_inputs, read_moves
from gem_columns.storage.parsing.setup_fields import SETUP_FIELDS, read_setup
from gem_columns.storage.parsing.values import (
    BadFileError,
    NewerFileError,
    decode,
    parse_int,
    parse_object,
    quote_value,
    unreadable,
)
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.settings import clean_name

FORMAT = 2
MAX_BYTES = 16 * 2**20

_FIELDS = ("format", *SETUP_FIELDS, *PLAY_FIELDS, "meta")
_INPUTS_BEGIN = '"inputs": ['
_WRITTEN_INPUT = re.compile(rb',?\[(\d{1,9}),"\w+"(?:,\d)?\]')
_FORMAT_FIELD = re.compile(r"""["'{,]\s*format["']? ?: ?["']?\d\b""")


@dataclass(frozen=True, slots=True)
class GameFile:
    """A parsed game file: its recording, its metadata, and any warnings from reading it."""

    recording: Recording
    moves: tuple[Move, ...] | None = None  # when the file gave these in place of inputs
    meta: dict[str, object] = field(default_factory=dict)  # about the game; never changes its outcome
    warnings: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """Return the name of the player who saved the game, or an empty string if the file gives none."""
        name = self.meta.get("name")
        return clean_name(name) if isinstance(name, str) else ""

    @property
    def save_info(self) -> SaveInfo:
        """Return how the game was filed, which includes its people's figurines."""
        return SaveInfo.from_meta(self.meta, self.recording.setup)

    @property
    def seat(self) -> int:
        """Return the seat of the player who saved the game."""
        return self.save_info.seat

    @property
    def as_played(self) -> Recording:
        """Return the recording with the player who saved it in the first seat."""
        return with_seat_first(self.seat, self.recording)


def read(path: Path) -> GameFile:
    """Read the game file, or the text with a code in it, at a path. Every fault is a `BadFileError`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from error
    return loads(data)


def loads(data: bytes) -> GameFile:
    """Read the bytes of a game file, or of a text with a code in it."""
    if len(data) > MAX_BYTES:
        raise BadFileError("", "too_large")
    text = decode(data)
    try:
        return parse(lenient_json.loads(text))
    except BadFileError:
        # A mistyped file is not passed over for a code in one of its comments.
        if not _FORMAT_FIELD.search(text) and (file := from_code(text)):
            return file
        raise


def from_code(text: str) -> GameFile | None:
    """Read the first code in a text; None if there is no code."""
    if len(text) > MAX_BYTES:
        raise BadFileError("", "too_large")
    if (contents := text_encoding.find(text)) is None:
        return None
    file = parse(packing.unpack(contents))
    more = () if contents.alone else ("only the first code is read",)
    return replace(file, warnings=file.warnings + more)


def from_text(text: str) -> GameFile:
    """Read something pasted, which may be a code, a whole game file, or anything at all."""
    if _FORMAT_FIELD.search(text):
        return loads(text.encode(errors="replace"))
    if file := from_code(text):
        return file
    raise BadFileError("", "no_code")


def to_code(recording: Recording, name: str = "", seat: int = 0) -> str:
    """Return a game as a code, which says nothing of who played, or when, but for the name given here."""
    fields = setup_fields(recording.setup) | {"duration": recording.duration}
    meta: dict[str, object] = {"player": 2} if seat else {}
    if name := clean_name(name):
        meta["name"] = name
    return packing.pack(fields | ({"meta": meta} if meta else {}), recording.inputs)


def parse(document: object) -> GameFile:
    """Read a game file that is already in Python's types, as `json` gives them."""
    warnings: list[str] = []
    fields = parse_object(document, "", _FIELDS, warnings)
    if "format" not in fields:
        raise BadFileError("format", "no_format", n=FORMAT)
    if (version := parse_int(fields["format"], "format", 1, 2**31)) > FORMAT:
        raise NewerFileError(version)

    setup = read_setup(fields, warnings)
    meta = fields.get("meta", {})
    if not isinstance(meta, dict):
        raise BadFileError("meta", "not_an_object", found=quote_value(meta))
    if "moves" in fields:
        recording, moves = read_moves(fields, setup)
        return GameFile(recording, moves, meta, tuple(warnings))
    return GameFile(read_inputs(fields, setup), None, meta, tuple(warnings))


def salvage(data: bytes) -> GameFile:
    """Read a damaged or overlong file that `dumps` wrote, up to its last usable input."""
    end = data.find(_INPUTS_BEGIN.encode()) + len(_INPUTS_BEGIN)
    while (entry := _WRITTEN_INPUT.match(data, end, MAX_BYTES - 2)) and int(entry[1]) <= MAX_GAME_MS:
        end = entry.end()
    return loads(data[:end] + b"]}")


def setup_fields(setup: Setup) -> dict[str, object]:
    """Return the fields of a game file that say how the game starts."""
    fields: dict[str, object] = {
        "format": FORMAT,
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
    optional = {
        "goal": setup.goal and str(setup.goal),
        "kinds": setup.kinds != ALL_KINDS and setup.kinds,
        "calm": setup.calm,
        "row_delay": setup.row_delay,
        "rules": setup.rules is not VersusRules.CLASSIC and setup.rules,
    }
    fields |= {name: value for name, value in optional.items() if value}
    if setup.challenge:
        fields["challenge"] = challenge_fields(setup.challenge)
    if setup.mode is ModeName.RUSH:
        dealt = [each._asdict() | {"board": boards.to_rows(each.board)} for each in setup.rush_boards]
        fields["rush"] = {"seconds": setup.rush_seconds, "boards": dealt}
    return fields


class InputTextCache:
    """Caches a growing game's inputs as JSON text, so that each save formats only the new ones."""

    def __init__(self) -> None:
        self._inputs: tuple[TimedCommand, ...] = ()
        self._seats = 0
        self._text = ""

    def catch_up(self, recording: Recording) -> str:
        """Bring the cache up to date, and return all the recording's inputs as the inside of a JSON list."""
        inputs, seats = recording.inputs, len(recording.setup.seats)
        if seats != self._seats or inputs[: len(self._inputs)] != self._inputs:
            self._inputs, self._seats, self._text = (), seats, ""
        template = ',[{},"{}",{}]' if seats > 1 else ',[{},"{}"]'
        added = (
            template.format(time, command, seat + 1) for time, command, seat in inputs[len(self._inputs) :]
        )
        self._inputs, self._text = inputs, self._text + "".join(added)
        return self._text[1:]


def dumps_puzzle(setup: Setup, author: str = "") -> str:
    """Return a puzzle's game file, with a line for each row of the board, as somebody would type it."""
    fields = setup_fields(setup) | ({"meta": {"name": author}} if author else {})
    return json.dumps(fields, indent=2) + "\n"


def dumps(
    recording: Recording, meta: dict[str, object] | None = None, input_cache: InputTextCache | None = None
) -> str:
    """Write a game file with one field on each line, in ASCII, so that no locale can spoil it.

    It can always be read: a game that has outgrown a file's limits is written as far as they allow.
    """
    if recording.duration > MAX_GAME_MS:
        recording = recording.before(MAX_GAME_MS)
    fields = setup_fields(recording.setup) | ({"meta": meta} if meta else {})
    lines = [f'  "{name}": {json.dumps(value, default=str)},\n' for name, value in fields.items()]
    inputs = (input_cache or InputTextCache()).catch_up(recording)
    text = f'{{\n{"".join(lines)}  {_INPUTS_BEGIN}{inputs}],\n  "duration": {recording.duration}\n}}\n'
    if len(text) > MAX_BYTES:
        # With no duration, the game runs to the last input that fits.
        return text[: text.rindex(",[", 0, MAX_BYTES - 4)] + "]\n}\n"
    return text
