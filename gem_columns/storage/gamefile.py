"""The game file: one JSON format for replays, suspended games, puzzles and hand-written positions."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from pathlib import Path

from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS
from gem_columns.rules.recording import IllegalMoveError, Input, Recording, record_moves
from gem_columns.rules.setup import MAX_GAME_MS, Command, ModeName, Move, Setup
from gem_columns.storage.fields import BadFileError, NewerFileError, choice, decode, items, show, table, whole
from gem_columns.storage.setup_fields import SETUP_FIELDS, read_setup

FORMAT = 1
MAX_BYTES = 16 * 2**20

_FIELDS = ("format", *SETUP_FIELDS, "inputs", "duration", "moves", "meta")
_COMMANDS = {str(command): command for command in Command}


@dataclass(frozen=True, slots=True)
class GameFile:
    recording: Recording
    moves: tuple[Move, ...] | None = None  # when the file gave these in place of inputs
    meta: dict[str, object] = field(default_factory=dict)  # about the game; never changes its outcome
    warnings: tuple[str, ...] = ()


def read(path: Path) -> GameFile:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadFileError("", f"cannot be read: {getattr(error, 'strerror', None) or error}") from error
    return loads(data)


def loads(data: bytes) -> GameFile:
    if len(data) > MAX_BYTES:
        raise BadFileError("", "larger than the limit of 16 MiB")
    text = decode(data)
    if not text.strip():
        raise BadFileError("", "the file is empty")
    try:
        # Decimal keeps every digit of a seed written as 9007199254740993.0.
        document = json.loads(text, parse_float=Decimal, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadFileError(f"line {error.lineno}, column {error.colno}", f"not JSON: {error.msg}") from None
    except RecursionError:
        raise BadFileError("", "nested too deeply to be a game file") from None
    except BadFileError:
        raise
    except (ValueError, InvalidOperation):
        raise BadFileError("", "holds a number too long to read") from None
    return parse(document)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for name, value in pairs:
        if name in found and found[name] != value:
            raise BadFileError(show(name), "given twice, with different values")
        found[name] = value
    return found


def parse(document: object) -> GameFile:
    warnings: list[str] = []
    fields = table(document, "", _FIELDS, warnings)
    if "format" not in fields:
        raise BadFileError("format", f'missing; a game file starts with "format": {FORMAT}')
    if (version := whole(fields["format"], "format", 1, 2**31)) > FORMAT:
        raise NewerFileError(version)

    setup = read_setup(fields, warnings)
    meta = fields.get("meta", {})
    if not isinstance(meta, dict):
        raise BadFileError("meta", f"expected an object in {{ }}, not {show(meta)}")
    if "moves" not in fields:
        return GameFile(_read_inputs(fields, setup), None, meta, tuple(warnings))
    if "inputs" in fields or "duration" in fields:
        raise BadFileError("moves", "cannot be given together with inputs or duration")
    if setup.mode is ModeName.VERSUS:
        raise BadFileError("moves", "a versus game needs inputs")
    moves = tuple(_read_move(move, f"move {n}") for n, move in enumerate(items(fields["moves"], "moves"), 1))
    try:
        recording = record_moves(setup, moves)
    except IllegalMoveError as error:
        raise BadFileError(f"move {error.index + 1}", str(error)) from None
    return GameFile(recording, moves, meta, tuple(warnings))


def _read_move(value: object, place: str) -> Move:
    if not isinstance(value, list) or len(value) != 2:
        raise BadFileError(place, f"expected [column, cycles], not {show(value)}")
    return Move(whole(value[0], f"{place}, column", 1, COLUMNS), whole(value[1], f"{place}, cycles", 0, 2))


def _read_inputs(fields: dict[str, object], setup: Setup) -> Recording:
    inputs: list[Input] = []
    seats = len(setup.seats)
    length, shape = (2, "[ms, command]") if seats == 1 else (3, "[ms, command, player]")
    latest = 0
    for number, entry in enumerate(items(fields.get("inputs", []), "inputs"), 1):
        if not isinstance(entry, list) or len(entry) != length:
            raise BadFileError(f"input {number}", f"expected {shape}, not {show(entry)}")
        time, name = entry[:2]
        # Nearly every input is written by the game, and needs none of the lenient reading.
        if type(time) is not int or not 0 <= time <= MAX_GAME_MS:
            time = whole(time, f"input {number}, time", 0, MAX_GAME_MS)
        if time < latest:
            raise BadFileError(f"input {number}", f"time {time} is before the previous input's {latest}")
        known = isinstance(name, str) and name in _COMMANDS
        command = _COMMANDS[name] if known else choice(name, f"input {number}, command", Command)
        seat = whole(entry[2], f"input {number}, player", 1, seats) - 1 if seats > 1 else 0
        inputs.append(Input(time, command, seat))
        latest = time
    duration = whole(fields.get("duration", latest), "duration", 0, MAX_GAME_MS)
    if duration < latest:
        raise BadFileError("duration", f"{duration} is before the last input's time, {latest}")
    return Recording(setup, tuple(inputs), duration)


def setup_fields(setup: Setup) -> dict[str, object]:
    """The part of a game file that says how the game starts."""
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
    if setup.goal:
        fields["goal"] = str(setup.goal)
    return fields


class Transcript:
    """The inputs of a growing game as text. Saving at every lock then costs only what is new."""

    def __init__(self) -> None:
        self._inputs: tuple[Input, ...] = ()
        self._seats = 0
        self._text = ""

    def of(self, recording: Recording) -> str:
        inputs, seats = recording.inputs, len(recording.setup.seats)
        if seats != self._seats or inputs[: len(self._inputs)] != self._inputs:
            self._inputs, self._seats, self._text = (), seats, ""
        form = ',[{},"{}",{}]' if seats > 1 else ',[{},"{}"]'
        fresh = inputs[len(self._inputs) :]
        self._text += "".join([form.format(time, command, seat + 1) for time, command, seat in fresh])
        self._inputs = inputs
        return self._text[1:]


def dumps(
    recording: Recording, meta: dict[str, object] | None = None, transcript: Transcript | None = None
) -> str:
    """A game file with one field on each line, in ASCII, so that no locale can spoil it."""
    fields = setup_fields(recording.setup) | ({"meta": meta} if meta else {})
    lines = [f'"{name}": {json.dumps(value, default=str)}' for name, value in fields.items()]
    lines += [
        f'"inputs": [{(transcript or Transcript()).of(recording)}]',
        f'"duration": {recording.duration}',
    ]
    return "{\n  " + ",\n  ".join(lines) + "\n}\n"


def salvage(data: bytes) -> GameFile | None:
    """The game in a damaged file that `dumps` wrote, up to its last whole input."""
    start = re.match(rb'(.*?"inputs": \[)((?:,?\[\d+,"\w+"(?:,\d)?\])*)', data, re.DOTALL)
    with suppress(BadFileError):
        return loads(start[0] + b"]}") if start else None
    return None
