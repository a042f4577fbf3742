"""Read the fields of a game file that say what was played."""

from gem_columns.rules.board import COLUMNS
from gem_columns.rules.game import Game
from gem_columns.rules.recording import IllegalMoveError, Recording, TimedCommand, make_moves, surely_too_long
from gem_columns.rules.setup import MAX_GAME_MS, Command, ModeName, Move, Setup
from gem_columns.storage.parsing.values import (
    BadFileError,
    LazyText,
    parse_enum,
    parse_int,
    parse_list,
    quote_value,
)

PLAY_FIELDS = ("inputs", "duration", "moves")
_COMMANDS = {str(command): command for command in Command}


def read_moves(fields: dict[str, object], setup: Setup) -> tuple[Recording, tuple[Move, ...]]:
    """Play a game file's `moves` through the rules, and return the resulting recording and the moves."""
    if "inputs" in fields or "duration" in fields:
        raise BadFileError("moves", "moves_and_inputs")
    if setup.mode is ModeName.VERSUS:
        raise BadFileError("moves", "moves_in_versus")
    values = parse_list(fields["moves"], "moves")
    if surely_too_long(setup, len(values)):
        raise BadFileError("moves", "move_too_long")
    moves = tuple(_read_move(value, number) for number, value in enumerate(values, 1))
    game = Game(setup)
    try:
        inputs = tuple(make_moves(game, moves))
    except IllegalMoveError as error:
        place = LazyText("place.move", n=error.index + 1)
        raise BadFileError(place, f"move_{error.obstacle}", column=moves[error.index].column) from None
    return Recording(setup, inputs, game.time), moves


def _read_move(value: object, number: int) -> Move:
    if not isinstance(value, list) or len(value) != 2:
        raise BadFileError(LazyText("place.move", n=number), "not_a_move", found=quote_value(value))
    column = parse_int(value[0], LazyText("place.move_column", n=number), 1, COLUMNS)
    return Move(column, parse_int(value[1], LazyText("place.move_cycles", n=number), 0, 2))


def read_inputs(fields: dict[str, object], setup: Setup) -> Recording:
    """Return the recording that a game file's `inputs` and `duration` describe."""
    duration = parse_int(fields["duration"], "duration", 0, MAX_GAME_MS) if "duration" in fields else None
    inputs: list[TimedCommand] = []
    seats, latest = len(setup.seats), 0
    for number, entry in enumerate(parse_list(fields.get("inputs", []), "inputs"), 1):
        inputs.append(timed_command := _read_input(entry, number, seats))
        if timed_command.time < latest:
            raise BadFileError(
                LazyText("place.input", n=number), "out_of_order", time=timed_command.time, latest=latest
            )
        latest = timed_command.time
    if duration is not None and duration < latest:
        raise BadFileError("duration", "short_duration", time=duration, latest=latest)
    return Recording(setup, tuple(inputs), latest if duration is None else duration)


def _read_input(entry: object, number: int, seats: int) -> TimedCommand:
    if not isinstance(entry, list) or len(entry) != (2 if seats == 1 else 3):
        cause = "not_an_input" if seats == 1 else "not_a_versus_input"
        raise BadFileError(LazyText("place.input", n=number), cause, found=quote_value(entry))
    time, name = entry[:2]
    # Nearly every input is written by the game, and needs none of the lenient reading.
    if type(time) is not int or not 0 <= time <= MAX_GAME_MS:
        time = parse_int(time, LazyText("place.input_time", n=number), 0, MAX_GAME_MS)
    known = isinstance(name, str) and name in _COMMANDS
    command = (
        _COMMANDS[name] if known else parse_enum(name, LazyText("place.input_command", n=number), Command)
    )
    seat = parse_int(entry[2], LazyText("place.input_player", n=number), 1, seats) - 1 if seats > 1 else 0
    return TimedCommand(time, command, seat)
