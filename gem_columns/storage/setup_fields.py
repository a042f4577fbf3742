"""Reading the fields of a game file that say how the game starts."""

from gem_columns.rules import board as boards
from gem_columns.rules.board import BOMB, COLUMNS, EMPTY, ENTRY_COLUMN, GEMS, MAGIC, ROWS, Board, Piece
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.rules.setup import MAX_PUZZLE_PIECES, MAX_SEED, Goal, GoalKind, ModeName, Seat, Setup, Skill
from gem_columns.storage.fields import BadFileError, choice, items, plain, show, table, whole

SETUP_FIELDS = ("mode", "level", "seed", "setup", "goal", "players")
_MAX_COUNTER = 1_000_000


def read_setup(fields: dict[str, object], warnings: list[str]) -> Setup:
    if "mode" not in fields:
        raise BadFileError("mode", f"missing; expected one of {', '.join(ModeName)}")
    mode = choice(fields["mode"], "mode", ModeName)
    start = table(fields.get("setup", {}), "setup", ("board", "pieces", "cleared", "stage"), warnings)
    goal = _read_goal(fields.get("goal"), mode)

    pieces = items(start.get("pieces", []), "setup.pieces")
    if mode is ModeName.PUZZLE and not 1 <= len(pieces) <= MAX_PUZZLE_PIECES:
        raise BadFileError("setup.pieces", f"a puzzle has 1 to {MAX_PUZZLE_PIECES} pieces, not {len(pieces)}")
    board = _read_board(start["board"]) if "board" in start else None
    if board is not None or mode is not ModeName.BOMB:
        _check_bomb(board or boards.EMPTY_BOARD, mode is ModeName.BOMB or goal == Goal(GoalKind.BOMB))

    return Setup(
        mode=mode,
        seed=whole(fields.get("seed", 0), "seed", 0, MAX_SEED),
        seats=_read_seats(fields, mode, warnings),
        board=board,
        pieces=tuple(_read_piece(piece, f"setup.pieces, piece {n}") for n, piece in enumerate(pieces, 1)),
        cleared=whole(start.get("cleared", 0), "setup.cleared", 0, _MAX_COUNTER),
        stage=whole(start.get("stage", 1), "setup.stage", 1, _MAX_COUNTER),
        goal=goal,
    )


def _read_seats(fields: dict[str, object], mode: ModeName, warnings: list[str]) -> tuple[Seat, ...]:
    level = whole(fields.get("level", 1), "level", 1, MAX_START_LEVEL)
    if mode is not ModeName.VERSUS:
        if "players" in fields:
            warnings.append('field "players" is ignored outside versus')
        return (Seat(level),)
    players = items(fields.get("players", [{}, {}]), "players")
    if len(players) != 2:
        raise BadFileError("players", f"expected two players, not {len(players)}")
    seats = []
    for number, value in enumerate(players, 1):
        place = f"player {number}"
        player = table(value, place, ("level", "skill"), warnings)
        skill = choice(player["skill"], f"{place}, skill", Skill) if "skill" in player else None
        seats.append(Seat(whole(player.get("level", level), f"{place}, level", 1, MAX_START_LEVEL), skill))
    return tuple(seats)


def _letters(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise BadFileError(place, f"expected text in quotes, not {show(value)}")
    return "".join(plain(value).split()).upper()


def _read_goal(value: object, mode: ModeName) -> Goal | None:
    if mode is not ModeName.PUZZLE:
        if value is not None:
            raise BadFileError("goal", f'only a puzzle has a goal, but the mode is "{mode}"')
        return None
    kind, colon, length = _letters(value or "", "goal").lower().partition(":")
    if kind == GoalKind.CHAIN and colon:
        return Goal(GoalKind.CHAIN, whole(length, "goal, chain", 1, _MAX_COUNTER))
    if kind in (GoalKind.EMPTY, GoalKind.BOMB) and not colon:
        return Goal(GoalKind(kind))
    found = "but it is missing" if value is None else f"not {show(value)}"
    raise BadFileError("goal", f'expected "empty", "bomb" or "chain:N", {found}')


def _read_piece(value: object, place: str) -> Piece:
    piece = _letters(value, place)
    if piece != MAGIC and (len(piece) != 3 or piece.strip(GEMS)):
        raise BadFileError(place, f'expected three of the letters {GEMS}, or "{MAGIC}", not {show(value)}')
    return piece


def _read_board(value: object) -> Board:
    lines = items(value, "setup.board")
    rows: list[str] = []
    for index, line in enumerate(lines):
        place = f"setup.board, row {len(lines) - index} from the floor"
        row = _letters(line, place) or EMPTY * COLUMNS
        if len(row) != COLUMNS:
            raise BadFileError(place, f"expected {COLUMNS} cells, not {len(row)}: {show(line)}")
        for column, cell in enumerate(row, 1):
            if cell not in GEMS + BOMB + EMPTY:
                raise BadFileError(
                    f"{place}, column {column}", f"{show(cell)} is none of {GEMS}{BOMB}{EMPTY}"
                )
            if cell == EMPTY and rows and rows[-1][column - 1] != EMPTY:
                raise BadFileError(f"{place}, column {column}", "empty, so the gem above it floats")
        if rows or row.strip(EMPTY):
            rows.append(row)
        if len(rows) > ROWS:
            raise BadFileError("setup.board", f"more than {ROWS} rows")
    board = boards.from_rows(rows)
    if boards.height(board, ENTRY_COLUMN) == ROWS:
        raise BadFileError(
            "setup.board", f"column {ENTRY_COLUMN}, row {ROWS} must be free for a piece to enter"
        )
    return board


def _check_bomb(board: Board, wanted: bool) -> None:
    bombs = "".join(board).count(BOMB)
    if wanted and bombs != 1:
        raise BadFileError("setup.board", f"expected exactly one bomb, not {bombs}")
    if bombs and not wanted:
        raise BadFileError("setup.board", 'a bomb belongs only in bomb mode, or with the goal "bomb"')
    if boards.under_bomb(board) == 0:
        raise BadFileError("setup.board", "the bomb must lie above row 1")
