"""Find one page of the list of all games, filtered and sorted."""

import json
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.records.queries import BEST_FIRST, KEPT, TOP, RecordQueries
from gem_columns.storage.save_info import TOP_TEN_TABLES

PAGE_SIZE = 10


class GameOrder(StrEnum):
    """What the list is sorted by, with the latest or the greatest first."""

    DATE = auto()
    SCORE = auto()
    CHAIN = auto()


# By `ended_at`, which is the date on show. After a clock that once ran years ahead, `filed_at` stands still.
_ORDERS = {
    GameOrder.DATE: "ended_at DESC, filed_at DESC, rowid DESC",
    GameOrder.SCORE: BEST_FIRST,
    GameOrder.CHAIN: f"best_chain DESC, {BEST_FIRST}",
}


class GameQuery(NamedTuple):
    """Says which games to list, in what order, and from where."""

    order: GameOrder = GameOrder.DATE
    mode: str = ""  # how the names of its score tables begin; empty for all
    table: str = ""  # one of those
    start_level: int | None = None
    only_favourites: bool = False
    start: int = 0  # the index of the first game on the page


class GamePage(NamedTuple):
    """The answer to a `GameQuery`."""

    query: GameQuery  # whose `start` has been moved back if the list is not so long
    games: Sequence[GameResult]
    total: int  # on all pages
    places: Mapping[str, int]  # by id, from 1, in a top ten: the start level's, if the query names one
    days: Sequence[tuple[str, int]]  # in order of date: each day, newest first, and its first game's index
    start_levels: Sequence[int]  # those that have been played in the query's table


def find_games(records: RecordQueries, query: GameQuery) -> GamePage:
    """Answer a query. Its time grows with the history, so it is not for the frame's thread."""
    conditions = {
        KEPT: True,
        "(score_table = :mode OR score_table GLOB :mode || '-*')": query.mode,
        "score_table = :table": query.table,
        "start_level = :start_level": query.start_level,
        "id IN (SELECT game FROM favourites WHERE favourite)": query.only_favourites,
    }
    games = "FROM games WHERE " + " AND ".join(sql for sql, wanted in conditions.items() if wanted)
    db, order = records.db, _ORDERS[query.order]
    if query.order is GameOrder.SCORE and query.table:
        order = f"ranked DESC, {order}"  # so that the first page is the top ten

    (total,) = db.execute(f"SELECT count(*) {games}", query._asdict()).fetchone()
    if query.start >= total:
        query = query._replace(start=last_page_start(total))
    on_page = f"SELECT id {games} ORDER BY {order} LIMIT {PAGE_SIZE} OFFSET :start"
    ids = [row[0] for row in db.execute(on_page, query._asdict())]
    found = records.results("id IN (SELECT value FROM json_each(?))", json.dumps(ids))

    days: list[tuple[str, int]] = []
    if query.order is GameOrder.DATE:
        by_day = f"SELECT substr(ended_at, 1, 10), count(*) {games} GROUP BY 1 ORDER BY 1 DESC"
        counts = dict(db.execute(by_day, query._asdict()))
        days = list(zip(counts, accumulate(counts.values(), initial=0), strict=False))
    levels = f"SELECT DISTINCT start_level FROM games WHERE score_table = ? AND {KEPT} ORDER BY 1"
    return GamePage(
        query,
        sorted(found, key=lambda game: ids.index(game.id)),
        total,
        _places(records, {game.table for game in found}, query.start_level),
        days,
        [level for (level,) in db.execute(levels, (query.table,))],
    )


def last_page_start(total: int) -> int:
    """Return the index of the first game on the last page of a list that is so long."""
    return max(0, total - 1) // PAGE_SIZE * PAGE_SIZE


def _places(records: RecordQueries, tables: set[str], start_level: int | None) -> dict[str, int]:
    best = f"""SELECT id FROM games WHERE score_table = ? AND ranked = 1 AND score > 0 AND {KEPT}
        AND start_level = ifnull(?, start_level) ORDER BY {BEST_FIRST} LIMIT {TOP}"""
    return {
        game: place
        for table in tables.intersection(TOP_TEN_TABLES)
        for place, (game,) in enumerate(records.db.execute(best, (table, start_level)), 1)
    }
