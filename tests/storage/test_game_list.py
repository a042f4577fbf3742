"""The list of games holds every game once, whatever its filter and its order."""

from random import Random

import pytest

from gem_columns.storage.records import sqlite_file
from gem_columns.storage.records.favourites import FavouriteChange
from gem_columns.storage.records.game_list import PAGE_SIZE, GameOrder, GameQuery, find_games
from gem_columns.storage.records.game_result import GameResult
from gem_columns.storage.records.queries import RecordQueries

TABLES = "endless", "endless-5", "timed", "journey-1", "journey-12", "rush", "rush-untimed", "exam"
KEYS = {
    GameOrder.DATE: lambda game: game.ended_at,
    GameOrder.SCORE: lambda game: game.score,
    GameOrder.CHAIN: lambda game: (game.best_chain, game.score),
}


@pytest.fixture(scope="module")
def stored():
    """Records of 300 games, of which every fifth is a favourite and every seventh deleted; and the rest."""
    chance, records = Random(1), RecordQueries(sqlite_file.create())
    games = [
        GameResult(
            *(str(n), chance.choice(TABLES), n % 4 > 0, True, ""),
            *(f"2026-{chance.randint(1, 3):02}-{chance.randint(1, 9):02}T00:{n // 60:02}:{n % 60:02}", None),
            *(1 + n * 7919 % 1009, chance.randint(1, 2), 1, 1, chance.randrange(9), 1, 1, 1, None, None),
            has_replay=n % 3 > 0,
        )
        for n in range(300)
    ]
    for game in games:
        records.add(game)
    records.change_favourites(FavouriteChange(game.id, 1, True) for game in games[::5])
    records.mark_deleted(game.id for game in games[::7])
    return records, [game for game in games if int(game.id) % 7]


def every_page(records, query):
    starts = range(0, find_games(records, query).total, PAGE_SIZE)
    return [game for start in starts for game in find_games(records, query._replace(start=start)).games]


@pytest.mark.parametrize("order", GameOrder)
@pytest.mark.parametrize("mode", ["", "endless", "journey", "rush", "bomb"])
@pytest.mark.parametrize("only_favourites", [False, True])
def test_the_pages_hold_each_game_once_and_in_order(stored, order, mode, only_favourites):
    records, games = stored
    wanted = [g for g in games if g.table.startswith(mode) and not (only_favourites and int(g.id) % 5)]
    query = GameQuery(order, mode, only_favourites=only_favourites)
    assert every_page(records, query) == sorted(wanted, key=KEYS[order], reverse=True)


@pytest.mark.parametrize("level", [None, 2])
def test_a_table_by_score_begins_with_its_top_ten_and_ends_with_its_unranked_games(stored, level):
    records, games = stored
    query = GameQuery(GameOrder.SCORE, "endless", "endless-5", level)
    wanted = [game for game in games if game.table == "endless-5" and level in (None, game.start_level)]
    wanted.sort(key=lambda game: (game.ranked, game.score), reverse=True)
    assert every_page(records, query) == wanted
    page, top = find_games(records, query), [game for game in wanted if game.ranked][:10]
    assert (page.places, page.start_levels) == ({game.id: n for n, game in enumerate(top, 1)}, [1, 2])
    assert level or top == records.summary().top["endless-5"]


def test_each_day_leads_to_its_latest_game(stored):
    records, games = stored
    days = find_games(records, GameQuery()).days
    assert [day for day, _ in days] == sorted({game.ended_at[:10] for game in games}, reverse=True)
    for day, start in days:
        latest = max(game.ended_at for game in games if game.ended_at.startswith(day))
        assert find_games(records, GameQuery(start=start)).games[0].ended_at == latest


def test_a_start_beyond_the_end_gives_the_last_page(stored):
    records, games = stored
    page = find_games(records, GameQuery(start=999))
    assert (page.query.start, len(page.games)) == (250, len(games) - 250)
