"""Nothing lost, nothing misread."""

import errno
import os
import sqlite3
from contextlib import closing
from dataclasses import asdict, replace
from datetime import date, timedelta

import pytest

from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import MAX_GAME_MS, Command, ModeName, SeatSetup, Setup, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.profile import Profile
from gem_columns.storage.records.queries import RecordQueries
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tests.storage.helpers import begun, finish, rename, scores, sql, told
from tools.sample_games import play_until_lost


def test_each_mode_keeps_its_own_suspended_game(start):
    games = [begun(ModeName.VERSUS), begun(ModeName.ENDLESS), begun(ModeName.TIMED)]
    games.append(begun(ModeName.TIMED, save_info=SaveInfo("daily", "daily", day=date(2026, 1, 2))))
    profile = start()
    for game in games:
        profile.saves.save(game)
    assert start().saves.games == {game.slot: game for game in games}


def test_a_games_rules_slot_and_table_can_all_differ(start):
    game = begun(ModeName.TIMED, save_info=SaveInfo(slot="bomb", table="endless"))
    start().saves.save(game)
    assert start().saves.games == {"bomb": game}
    start().saves.abandon("bomb")
    assert scores(start()) == [24 + 18]


def test_an_abandoned_game_counts_like_any_other(start, home):
    game = begun()
    start().saves.save(game)
    start().saves.abandon("endless")
    profile = start()
    assert (profile.saves.games, scores(profile)) == ({}, [24 + 18])
    assert [gamefile.read(path).recording for path in home.glob("replays/*")] == [game.recording]


def test_unranked_games_count_in_the_totals_but_not_the_top_ten(start):
    profile = start()
    finish(profile, magic=1, ranked=False)
    finish(profile)
    assert (scores(profile), profile.history.summary.totals.games) == ([60], 2)


def test_no_replay_is_ever_deleted(start, home):
    profile, run = start(), play_until_lost(Recording(Setup(ModeName.ENDLESS, pieces=("RSE",) * 5)))
    filings = [SaveInfo(*place) for place in [("endless", "endless")] * 130 + [("journey", "journey-1")] * 20]
    for save_info in filings:
        profile.saves.finish(SuspendedGame(run.recording(), save_info), run.match)
    assert start().history.summary.totals.games == len(filings)
    assert {path.name for path in home.glob("replays/*")} == {save_info.replay_name for save_info in filings}


def test_the_daily_streak(start):
    profile, today = start(), date(2026, 3, 1)
    for back in (1, 2, 2, 3, 5):
        finish(profile, day=today - timedelta(back))
    summary = profile.history.summary
    assert (summary.streak(today), summary.streak(today + timedelta(1))) == (3, 0)
    assert (len(summary.daily), summary.top["timed"]) == (4, [])


def test_versus_wins_are_recorded_by_skill(start):
    profile = start()
    run = MatchRecorder(Recording(Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup(1, Skill.HARD)))))
    while not run.match.over:
        run.send(1, Command.DROP)
        run.play(run.match.time + 7000, {})
    profile.saves.finish(SuspendedGame(run.recording(), SaveInfo.default_for(run.match.setup)), run.match)
    summary = start().history.summary
    assert summary.versus == {"hard": (1, 1)}
    assert summary.totals.placed == sum(seat == 0 for seat, _ in run.locks) > run.match.games[0].placed


def test_a_summary_that_is_kept_up_game_by_game_is_the_one_that_a_launch_would_read(start, home):
    def agrees(profile):
        profile.flush()
        with closing(sqlite3.connect(home / "records.sqlite3")) as db:
            return asdict(profile.history.summary) == asdict(RecordQueries(db).summary())

    def end(game):
        profile.saves.finish(game, final_state(game.recording))

    profile = start()
    end(abandoned := begun(ModeName.TIMED, pieces=4))
    for magic in (3, 1, 2):
        best = finish(profile, magic)
        assert agrees(profile)
    rename(profile, best, "Opal")
    assert agrees(profile)
    end(begun(pieces=4, save_info=replace(abandoned.save_info, table="bomb")))  # in place of its first ending
    assert agrees(profile)
    end(
        begun(ModeName.BOMB, pieces=9, save_info=replace(abandoned.save_info, table="doubles"))
    )  # of the last row
    assert agrees(profile)
    finish(start(), magic=4)  # in another copy
    finish(profile)
    assert agrees(profile)


def test_after_a_game_only_its_own_tally_is_read(start, monkeypatch):
    def counting(*args, connect=sqlite3.connect, **options):
        db = connect(*args, **options)
        db.create_function("json_extract", 2, lambda tally, _: read.add(tally))
        return db

    monkeypatch.setattr(sqlite3, "connect", counting)
    read = set()
    finish(profile := start(), magic=1)
    read.clear()
    finish(profile, magic=2)
    assert len(read) == 1


def test_two_copies_records_both_survive(start):
    first, second = start(), start()
    finish(first, magic=1)
    finish(second, magic=2)
    finish(first, magic=3)
    assert scores(start()) == [432, 308, 184]


def test_two_copies_suspending_in_one_slot_lose_neither_game(start):
    first, second = start(), start()
    mine, theirs = begun(pieces=2), begun(pieces=3)
    for profile, game in [(first, mine), (second, theirs)] * 3:
        profile.saves.save(game)
        profile.flush()
    later = start()
    assert later.saves.games["endless"] == theirs
    assert sorted(result.id for result in later.history.summary.replays) == sorted(
        [mine.save_info.id, theirs.save_info.id]
    )


def test_a_suspended_game_cut_short_is_restored_up_to_the_cut(start, home):
    game = begun(pieces=4)
    (path := home / "suspended" / "endless.json").parent.mkdir()
    text = gamefile.dumps(game.recording, game.save_info.to_meta())
    path.write_text(damaged := text[: text.rindex("drop")])
    profile = start()
    assert profile.saves.games["endless"].recording.inputs == game.recording.inputs[:3]
    assert path.with_name("endless.json.damaged-1").read_text() == damaged
    assert (len(profile.folder.notices), len(start().folder.notices)) == (1, 0)


@pytest.mark.parametrize("content", ["nonsense", "another slot's game"])
def test_a_suspended_game_that_is_past_saving_is_set_aside_once(start, home, content):
    if content != "nonsense":
        game = begun(ModeName.TIMED)
        content = gamefile.dumps(game.recording, game.save_info.to_meta())
    (path := home / "suspended" / "endless.json").parent.mkdir()
    path.write_text(content)
    profile = start()
    assert (profile.saves.games, told(profile)) == ({}, [("damaged", "endless.json.damaged-1")])
    assert (path.exists(), path.with_name("endless.json.damaged-1").read_text()) == (False, content)


def test_a_stage_that_is_given_up_leaves_its_slot_and_no_record(start):
    start().saves.save(begun(save_info=SaveInfo("journey", "journey-1")))
    start().saves.abandon("journey")
    profile = start()
    assert (profile.saves.games, profile.history.summary.totals.games) == ({}, 0)


def test_a_copy_that_has_saved_a_game_still_picks_up_the_other_copys_progress(start):
    first, early = start(), begun(pieces=1)
    first.saves.save(early)
    start().saves.save(later := begun(pieces=4, save_info=early.save_info))
    start()
    first.saves.refresh()
    first.flush()
    assert first.saves.games == {"endless": later}


def test_both_endings_of_a_game_that_two_copies_played_on_are_recorded(start):
    early = begun(pieces=1)
    start().saves.save(begun(pieces=4, save_info=early.save_info))
    profile = start()
    profile.saves.save(early)
    profile.saves.abandon("endless")
    assert sorted(result.placed for result in start().history.summary.replays) == [1, 4]


def test_data_from_a_newer_version_is_left_untouched(start, home):
    with closing(sqlite3.connect(home / "records.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    (home / "suspended").mkdir()
    (home / "suspended" / "endless.json").write_text('{"format": 99}')
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    profile = start()
    profile.saves.save(begun())
    finish(profile)
    assert {path: path.read_bytes() for path in before} == before
    assert sorted(told(profile)) == [("newer", "endless.json"), ("newer", "records.sqlite3")]
    assert scores(profile) == [60]


def test_beside_newer_records_the_games_are_still_shown_and_kept(start, home):
    finish(start(), magic=1, ranked=False)
    sql(home, "PRAGMA user_version = 99")
    before = (home / "records.sqlite3").read_bytes()
    finish(profile := start())
    assert (home / "records.sqlite3").read_bytes() == before
    assert (start().history.summary.totals.games, told(profile)) == (2, [("newer", "records.sqlite3")])


def test_a_full_disk_is_reported_once_and_spoils_nothing(start, home, monkeypatch):
    profile, game = start(), begun()
    profile.saves.save(game)
    profile.flush()

    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    profile.saves.save(begun(pieces=3, save_info=game.save_info))
    profile.change(music=10)
    finish(profile)
    assert [notice.key for notice in profile.folder.notices] == ["cannot_save"]
    assert (scores(profile), start().saves.games["endless"]) == ([60], game)
    assert not list(home.rglob(".writing-*"))


def test_a_folder_that_cannot_be_written_still_gives_this_run_its_records(tmp_path):
    (tmp_path / "file").touch()  # no permission stops root, but nobody can make a folder inside a file
    with closing(Profile(tmp_path / "file" / "home")) as profile:
        profile.saves.save(begun())
        profile.change(start_level=3)
        finish(profile)
        assert [notice.key for notice in profile.folder.notices] == ["cannot_save"]
        assert (scores(profile), profile.settings.start_level) == ([60], 3)


def test_a_copy_left_idle_picks_up_the_other_copys_progress(start):
    early = begun(pieces=1)
    start().saves.save(early)
    idle, later = start(), begun(pieces=4, save_info=early.save_info)
    start().saves.save(later)
    start()
    idle.refresh()
    idle.flush()
    assert idle.saves.games == {"endless": later}
    start().saves.abandon("endless")
    start()
    idle.refresh()
    idle.flush()
    assert (idle.saves.games, idle.history.summary.totals.games) == ({}, 1)


def test_two_copies_playing_on_from_one_game_lose_neither_line(start):
    early = begun(pieces=1)
    start().saves.save(early)
    first, second = start(), start()
    second.saves.save(begun(pieces=4, save_info=early.save_info))
    second.flush()
    first.saves.save(early)
    assert [result.placed for result in start().history.summary.replays] == [4]


def test_a_suspended_challenge_keeps_the_streak_alive(start):
    profile, today = start(), date(2026, 3, 1)
    finish(profile, day=today - timedelta(2))
    profile.saves.save(begun(ModeName.TIMED, save_info=SaveInfo("daily", "daily", day=today - timedelta(1))))
    assert (profile.streak(today), start().streak(today), profile.streak(today + timedelta(1))) == (2, 2, 0)


def test_an_ending_is_never_replaced_by_an_earlier_save_of_its_game(start):
    game = begun()
    start().saves.finish(game._replace(recording=replace(game.recording, duration=200_000)))
    start().saves.save(game)  # as a kill between the replay and the clearing of the slot leaves it
    start().saves.abandon("endless")
    assert sorted(result.finished for result in start().history.summary.replays) == [False, True]


def test_a_mode_can_have_several_suspended_games_and_each_is_finished_by_itself(start):
    start().saves.save(first := begun())
    profile, games = start(), [first]
    for pieces in (3, 4):
        games.append(begun(pieces=pieces, save_info=SaveInfo(profile.saves.free_slot("endless"), "endless")))
        profile.saves.save(games[-1])
    assert [game.slot for game in profile.saves.of_mode("endless")] == ["endless", "endless-2", "endless-3"]
    start().saves.abandon("endless-2")
    profile = start()
    assert profile.saves.games == {"endless": first, "endless-3": games[2]}
    assert [result.placed for result in profile.history.summary.top["endless"]] == [3]


def test_a_race_that_a_kill_cut_short_becomes_a_replay_and_is_never_offered(start):
    profile = start()
    profile.saves.save(game := begun(save_info=SaveInfo("race", "endless", ranked=False)))
    later = start()
    assert (profile.saves.games, later.saves.games, told(later)) == ({}, {}, [])
    assert [result.id for result in later.history.summary.replays] == [game.save_info.id]


def test_a_new_name_reaches_the_record_and_its_replay(start):
    profile = start()
    rename(profile, finish(profile), "ㄱㅁㅅ\ud800")
    [result] = start().history.summary.replays
    assert result.name == gamefile.read(profile.history.replay_path(result)).meta["name"] == "ㄱㅁㅅ?"


def test_a_game_played_past_24_hours_is_saved_up_to_there(start):
    game = begun()
    late = (*game.recording.inputs, TimedCommand(MAX_GAME_MS + 1, Command.LEFT))
    start().saves.save(game._replace(recording=Recording(game.recording.setup, late, MAX_GAME_MS + 5)))
    profile = start()
    assert told(profile) == []
    assert profile.saves.games["endless"].recording == replace(game.recording, duration=MAX_GAME_MS)


def test_such_a_game_saved_by_release_1_is_rescued(start, home):
    game = begun()
    text = gamefile.dumps(game.recording, game.save_info.to_meta())
    (home / "suspended").mkdir()
    (home / "suspended" / "endless.json").write_text(text.replace("]],", '],[86400001,"left"]],'))
    assert start().saves.games["endless"].recording.inputs == game.recording.inputs


def test_a_game_that_another_copy_abandoned_meanwhile_is_recorded_as_it_ended(start):
    playing, early = start(), begun(pieces=1)
    playing.saves.save(early)
    (other := start()).saves.abandon("endless")
    other.flush()
    playing.saves.finish(begun(pieces=4, save_info=early.save_info))
    for profile in (playing, other, playing):
        profile.refresh()
        profile.flush()
    for profile in (playing, other, start()):
        assert [result.placed for result in profile.history.summary.replays] == [4]


def test_an_untouched_game_takes_up_no_extra_slot(start):
    start().saves.save(begun(pieces=0, save_info=SaveInfo("endless-2", "endless")))
    assert start().saves.games == {}
