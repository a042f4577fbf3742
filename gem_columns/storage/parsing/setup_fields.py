"""Read the fields of a game file that say how the game starts."""

from gem_columns.gems import BOARD_LETTERS, BOMB, GEMS
from gem_columns.rules import board as boards
from gem_columns.rules.board import COLUMNS, EMPTY, ENTRY_COLUMN, MAGIC, ROWS, Board, Piece
from gem_columns.rules.resolver import topped_out
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.rules.setup import (
    ALL_KINDS,
    FEWEST_KINDS,
    MAX_GAME_MS,
    MAX_PUZZLE_PIECES,
    MAX_ROW_DELAY_MS,
    MAX_RUSH_BOARDS,
    MAX_RUSH_PIECES,
    MAX_SEED,
    ChallengeTerms,
    GoalKind,
    ModeName,
    PuzzleGoal,
    RushBoard,
    SeatSetup,
    Setup,
    Skill,
    VersusRules,
)
from gem_columns.storage.parsing.challenge_fields import read_challenge
from gem_columns.storage.parsing.text import normalize
from gem_columns.storage.parsing.values import (
    BadFileError,
    LazyText,
    Place,
    parse_bool,
    parse_enum,
    parse_int,
    parse_list,
    parse_object,
    quote_value,
)

SETUP_FIELDS = (
    "mode",
    "level",
    "seed",
    "setup",
    "goal",
    "players",
    "kinds",
    "calm",
    "row_delay",
    "rules",
    "challenge",
    "rush",
)
MAX_COUNTER = 1_000_000
_MAX_CHAIN = 30  # a full well and a piece hold too few gems for more
PIECES = frozenset([MAGIC, *(a + b + c for a in GEMS for b in GEMS for c in GEMS)])


def read_setup(fields: dict[str, object], warnings: list[str]) -> Setup:
    """Return the validated setup in a game file's fields, adding to `warnings` for any ignored field."""
    if "mode" not in fields:
        raise BadFileError("mode", "no_mode", options=", ".join(ModeName))
    mode = parse_enum(fields["mode"], "mode", ModeName)
    known = () if mode is ModeName.RUSH else ("board", "pieces", "cleared", "stage")
    start = parse_object(fields.get("setup", {}), "setup", known, warnings)
    rush_seconds, rush_boards = _read_rush(fields, mode, warnings)
    goal = _read_goal(fields.get("goal"), mode)

    pieces = parse_list(start.get("pieces", []), "setup.pieces")
    if mode is ModeName.PUZZLE and not 1 <= len(pieces) <= MAX_PUZZLE_PIECES:
        raise BadFileError("setup.pieces", "puzzle_pieces", most=MAX_PUZZLE_PIECES, n=len(pieces))
    board = _read_board(start["board"]) if "board" in start else None
    challenge = _read_challenge(fields, mode, board, warnings)
    has_piles = mode is ModeName.BOMB or (challenge is not None and challenge.bombs)
    if board is not None or not has_piles:
        _check_bomb(board or boards.EMPTY_BOARD, has_piles or goal == PuzzleGoal(GoalKind.BOMB))

    return Setup(
        mode=mode,
        seed=parse_int(fields.get("seed", 0), "seed", 0, MAX_SEED),
        seats=_read_seats(fields, mode, warnings),
        board=board,
        pieces=_read_pieces(pieces),
        cleared=parse_int(start.get("cleared", 0), "setup.cleared", 0, MAX_COUNTER),
        stage=parse_int(start.get("stage", 1), "setup.stage", 1, MAX_COUNTER),
        goal=goal,
        kinds=parse_int(fields.get("kinds", ALL_KINDS), "kinds", FEWEST_KINDS, ALL_KINDS),
        calm=parse_bool(fields.get("calm", False), "calm"),
        row_delay=_read_row_delay(fields, mode, warnings),
        challenge=challenge,
        rush_seconds=rush_seconds,
        rush_boards=rush_boards,
        rules=_read_rules(fields, mode, warnings),
    )


def _read_rush(
    fields: dict[str, object], mode: ModeName, warnings: list[str]
) -> tuple[int, tuple[RushBoard, ...]]:
    """Return the time limit and the boards of a run of Chain Rush."""
    if mode is not ModeName.RUSH:
        if "rush" in fields:
            warnings.append('field "rush" is ignored outside that mode')
        return 0, ()
    rush = parse_object(fields.get("rush", {}), "rush", ("seconds", "boards"), warnings)
    values = parse_list(rush.get("boards", []), "rush.boards")
    if not 1 <= len(values) <= MAX_RUSH_BOARDS:
        raise BadFileError("rush.boards", "rush_boards", most=MAX_RUSH_BOARDS, n=len(values))
    seconds = parse_int(rush.get("seconds", 0), "rush.seconds", 0, MAX_GAME_MS // 1000)
    return seconds, tuple(
        _read_rush_board(value, f"rush.boards.{number}", warnings) for number, value in enumerate(values, 1)
    )


def _read_rush_board(value: object, name: str, warnings: list[str]) -> RushBoard:
    fields = parse_object(value, name, RushBoard._fields, warnings)
    chain = parse_int(fields.get("chain"), f"{name}.chain", 1, _MAX_CHAIN)
    pieces = parse_list(fields.get("pieces", []), f"{name}.pieces")
    if not 1 <= len(pieces) <= MAX_RUSH_PIECES:
        raise BadFileError(f"{name}.pieces", "rush_pieces", most=MAX_RUSH_PIECES, n=len(pieces))
    board = _read_board(fields.get("board", []), f"{name}.board")
    _check_bomb(board, wanted=False, name=f"{name}.board")
    return RushBoard(chain, board, _read_pieces(pieces, f"{name}.pieces"))


def _read_challenge(
    fields: dict[str, object], mode: ModeName, board: Board | None, warnings: list[str]
) -> ChallengeTerms | None:
    if mode is not ModeName.CHALLENGE:
        if "challenge" in fields:
            warnings.append('field "challenge" is ignored outside that mode')
        return None
    challenge = read_challenge(fields.get("challenge", {}), warnings)
    if board and topped_out(board, ROWS - challenge.floor):
        raise BadFileError("setup.board", "too_tall", rows=ROWS - challenge.floor)
    if challenge.bombs and challenge.floor:
        raise BadFileError("challenge.floor", "floor_and_bombs")
    return challenge


def _read_row_delay(fields: dict[str, object], mode: ModeName, warnings: list[str]) -> int:
    if mode is not ModeName.VERSUS and "row_delay" in fields:
        warnings.append('field "row_delay" is ignored outside versus')
        return 0
    return parse_int(fields.get("row_delay", 0), "row_delay", 0, MAX_ROW_DELAY_MS)


def _read_rules(fields: dict[str, object], mode: ModeName, warnings: list[str]) -> VersusRules:
    if mode is not ModeName.VERSUS and "rules" in fields:
        warnings.append('field "rules" is ignored outside versus')
        return VersusRules.CLASSIC
    return parse_enum(fields.get("rules", "classic"), "rules", VersusRules)


def _read_seats(fields: dict[str, object], mode: ModeName, warnings: list[str]) -> tuple[SeatSetup, ...]:
    level = parse_int(fields.get("level", 1), "level", 1, MAX_START_LEVEL)
    if mode is not ModeName.VERSUS:
        if "players" in fields:
            warnings.append('field "players" is ignored outside versus')
        return (SeatSetup(level),)
    players = parse_list(fields.get("players", [{}, {}]), "players")
    if len(players) != 2:
        raise BadFileError("players", "two_players", n=len(players))
    seats = []
    for number, value in enumerate(players, 1):
        place = f"players.{number}"
        player = parse_object(value, place, ("level", "skill"), warnings)
        skill = parse_enum(player["skill"], f"{place}.skill", Skill) if "skill" in player else None
        seats.append(
            SeatSetup(parse_int(player.get("level", level), f"{place}.level", 1, MAX_START_LEVEL), skill)
        )
    return tuple(seats)


def _read_letters(value: object, place: Place) -> str:
    """Return a string value in upper case, without its spaces."""
    if not isinstance(value, str):
        raise BadFileError(place, "not_quoted", found=quote_value(value))
    return "".join(normalize(value).split()).upper()


def _read_goal(value: object, mode: ModeName) -> PuzzleGoal | None:
    if mode is not ModeName.PUZZLE:
        if value is not None:
            raise BadFileError("goal", "needless_goal", mode=mode)
        return None
    kind, colon, length = _read_letters(value or "", "goal").lower().partition(":")
    if kind == GoalKind.CHAIN and colon:
        return PuzzleGoal(GoalKind.CHAIN, parse_int(length, "goal, chain", 1, MAX_COUNTER))
    if kind in (GoalKind.EMPTY, GoalKind.BOMB) and not colon:
        return PuzzleGoal(GoalKind(kind))
    raise BadFileError("goal", "no_goal" if value is None else "not_a_goal", found=quote_value(value))


def _read_pieces(values: list[object], name: str = "setup.pieces") -> tuple[Piece, ...]:
    pieces = []
    for number, value in enumerate(values, 1):
        piece = value
        if not isinstance(piece, str) or piece not in PIECES:
            place = LazyText("place.piece", field=name, n=number)
            if (piece := _read_letters(value, place)) not in PIECES:
                raise BadFileError(place, "not_a_piece", letters=GEMS, magic=MAGIC, found=quote_value(value))
        pieces.append(piece)
    return tuple(pieces)


def _read_board(value: object, name: str = "setup.board") -> Board:
    lines = parse_list(value, name)
    rows: list[str] = []
    for index, line in enumerate(lines):
        height = len(lines) - index
        place = LazyText("place.row", field=name, n=height)
        row = _read_letters(line, place) or EMPTY * COLUMNS
        if len(row) != COLUMNS:
            raise BadFileError(place, "row_length", cells=COLUMNS, n=len(row), found=quote_value(line))
        for column, cell in enumerate(row, 1):
            place = LazyText("place.cell", field=name, n=height, column=column)
            if cell not in BOARD_LETTERS + EMPTY:
                raise BadFileError(
                    place, "not_a_cell", found=quote_value(cell), letters=BOARD_LETTERS + EMPTY
                )
            if cell == EMPTY and rows and rows[-1][column - 1] != EMPTY:
                raise BadFileError(place, "floating")
        if rows or row.strip(EMPTY):
            rows.append(row)
        if len(rows) > ROWS:
            raise BadFileError(name, "too_tall", rows=ROWS)
    board = boards.from_rows(rows)
    if boards.height(board, ENTRY_COLUMN) == ROWS:
        raise BadFileError(name, "entry_blocked", column=ENTRY_COLUMN, row=ROWS)
    return board


def _check_bomb(board: Board, wanted: bool, name: str = "setup.board") -> None:
    """Require exactly one bomb, above the floor, if one is `wanted`, and otherwise none."""
    bombs = "".join(board).count(BOMB)
    if wanted and bombs != 1:
        raise BadFileError(name, "one_bomb", n=bombs)
    if bombs and not wanted:
        raise BadFileError(name, "needless_bomb")
    if boards.under_bomb(board) == 0:
        raise BadFileError(name, "bomb_on_floor")
