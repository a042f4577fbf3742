"""Turn a finished or abandoned game into its row in the records."""

import json
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from gem_columns.rules.match import Match, has_won, tally_of
from gem_columns.storage.save_info import PERSON, SaveInfo

_EPOCH = "1970-01-01T00:00:00"


def parse_timestamp(text: object) -> str:
    """Return a time from a file in the records' ISO 8601 form, or the start of 1970 if it is invalid."""
    with suppress(ValueError):
        return datetime.fromisoformat(str(text)[:19]).isoformat(timespec="seconds")[:19]
    return _EPOCH


class GameResult(NamedTuple):
    """One game's row in the records: how it was played, and how it ended."""

    id: str
    table: str  # the score table that it counts for
    ranked: bool
    finished: bool  # rather than abandoned
    name: str
    ended_at: str  # local time, ISO 8601
    day: str | None
    score: int
    start_level: int
    level: int
    stage: int
    best_chain: int
    placed: int
    cleared: int
    duration: int
    rival: str | None  # in versus: the computer's skill, or PERSON
    won: bool | None  # None for a draw, a match with no result, or a game for one that met no goal
    has_replay: bool = True
    mode: str = ""  # whose rules it was played by
    tally: str = "{}"  # in JSON
    rival_name: str = ""  # of the other person, at this computer or over a network

    @property
    def boards_solved(self) -> int:
        """Return how many boards a run of Chain Rush solved, each of which began a new stage."""
        return self.stage - 1

    @property
    def replay_name(self) -> str:
        """Return the file name of the game's replay."""
        return f"{self.table}-{self.id}.json"


def result_of(match: Match, save_info: SaveInfo, name: str, ended_at: str) -> GameResult:
    """Return the row for a match as it stands, for the seat in `save_info` and over all its rounds."""
    match, seat = match.copy(), save_info.seat
    game = match.games[seat]
    finished, winner = match.over, save_info.winner_of(match)
    game.settle()
    rounds = [*(games[seat] for games in match.earlier_rounds), game]
    rivals = match.setup.seats[1:]
    return GameResult(
        id=save_info.id,
        table=save_info.table,
        ranked=save_info.ranked,
        finished=finished,
        name=name,
        ended_at=ended_at,
        day=str(save_info.day) if save_info.day else None,
        score=sum(played.score for played in rounds),
        start_level=game.start_level,
        level=game.level,
        stage=game.mode.stage,
        best_chain=max(played.best_chain for played in rounds),
        placed=sum(played.placed for played in rounds),
        cleared=sum(played.cleared - match.setup.cleared for played in rounds),
        duration=match.time,
        rival=str(rivals[0].skill or PERSON) if rivals else None,
        won=has_won(match, seat) or (None if winner is None else winner == seat),
        mode=str(match.setup.mode),
        tally=json.dumps(tally_of(match, seat), separators=(",", ":")),
        rival_name=save_info.rival_name,
    )
