"""The file of drills, and the search that fills it."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from gem_columns.features.school.drills import drill_log, missed_chain_finder
from gem_columns.features.school.drills.drill_log import MAX_UNTRIED, Drill, DrillGrade, DrillLog
from gem_columns.features.school.drills.drill_log_file import DrillLogFile
from gem_columns.features.school.drills.missed_chain_finder import (
    QUIET_SECONDS,
    MissedChainFinder,
    find_missed_chains,
)
from gem_columns.features.school.drills.schedule import daily_set
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import ModeName, Move, SeatSetup, Skill
from gem_columns.storage.save_info import DOUBLES, SaveInfo
from tests import missed_chain_game
from tests.helpers import finish, record_moves
from tests.manual_worker import ManualWorker

FIXTURES = Path(__file__).parents[3] / "fixtures"
DAY = date(2027, 1, 4)
FOUND = finish(find_missed_chains("game", DAY, missed_chain_game.missed()))
(NAME,) = FOUND.drills
SAVED = FOUND | DrillLog(grades={(NAME, DAY): DrillGrade.SOLVED, ("lines/1", DAY): DrillGrade.AT_SIGHT})
RELEASED = replace(SAVED, games=frozenset(), old_games=SAVED.games)


@pytest.fixture
def start(start):
    """Each copy of the storage comes with its drill log's file."""

    def with_drills():
        profile = start()
        profile.drills = DrillLogFile(profile.folder)
        return profile

    return with_drills


def opened(profile):
    profile.drills.refresh()
    profile.flush()
    return profile.drills.drill_log


def notices(profile):
    return [(notice.key, notice.name) for notice in profile.folder.notices]


@pytest.fixture
def file(home):
    return Path(shutil.copy(FIXTURES / "drills-1" / "drills.jsonl", home))


def search(profile, worker, games=100):
    finder = MissedChainFinder(profile, profile.drills, worker)
    for _ in range(1 + 3 * games):
        finder.update(QUIET_SECONDS, playing=False)
        worker.finish()
        profile.flush()
    return profile.drills.drill_log


def test_nothing_is_read_at_launch_or_written_until_there_is_something_to_keep(start, home):
    profile = start()
    assert (profile.drills.drill_log, opened(profile), list(home.glob("drills*"))) == (None, DrillLog(), [])
    profile.drills.add(SAVED)
    assert opened(start()) == SAVED


def test_a_format_1_file_opens_whole(start, file):
    before, profile = file.read_bytes(), start()
    assert (opened(profile), notices(profile), file.read_bytes()) == (RELEASED, [], before)


def test_two_copies_writing_at_once_keep_each_others_progress(start):
    copies = start(), start()
    for number in range(20):
        for side, profile in enumerate(copies):
            profile.drills.add(DrillLog(grades={(f"{side}/{number}", DAY): DrillGrade.SOLVED}))
    copies[0].drills.add(DrillLog(grades={("both", DAY): DrillGrade.AT_SIGHT}))
    copies[1].drills.add(DrillLog(grades={("both", DAY): DrillGrade.TRIED}))
    for profile in copies:
        profile.close()
    grades = opened(start()).grades
    assert (len(grades), grades["both", DAY]) == (41, DrillGrade.AT_SIGHT)


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        (b'{"format": 1}', b"\x00\xff\xfe", {}),
        (b'{"game"', b'{"gone"', {"old_games": set()}),
        (b'{"game": "game"', b'{"game": "\\ud800"', {"old_games": set()}),
        (b'{"drill": "lines/1"', b'{"drill": "\\udfff"', {"grades": {(NAME, DAY): DrillGrade.SOLVED}}),
        (
            f'{NAME}", "day": "{DAY}", "puzzle'.encode(),
            f'\\ud800", "day": "{DAY}", "puzzle'.encode(),
            {"drills": {}},
        ),
        (b'"moves"', b'"mover"', {"drills": {}}),
        (b'"puzzle": {', b'"puzzle": ', {"drills": {}}),
        (b"chain:4", b"chain:5", {"drills": {}}),  # its moves no longer solve it
        (b'"at_sight"}\n', b'"at_s', {"grades": {(NAME, DAY): DrillGrade.SOLVED}}),
    ],
)
def test_a_damaged_line_costs_only_itself_and_the_file_is_set_aside(start, file, old, new, lost):
    file.write_bytes(damaged := file.read_bytes().replace(old, new))
    left = replace(RELEASED, **lost)
    profile = start()
    assert (opened(profile), notices(profile)) == (left, [("damaged", "drills.jsonl.damaged-1")])
    assert file.with_name("drills.jsonl.damaged-1").read_bytes() == damaged
    assert (opened(again := start()), notices(again)) == (left, [])


@pytest.mark.parametrize("at", ['"noon"', "-1", "1e999", "null"])
def test_a_grade_whose_time_makes_no_sense_is_a_damaged_line(at):
    line = '{"drill": "lines/1", "day": "2027-01-04", "grade": "tried", "at": %s}'
    lines = [(line % each).encode() for each in (7, at, 5)]
    read, damaged = drill_log.from_lines(lines, lambda: None)
    assert (read.played_at, damaged) == ({date(2027, 1, 4): 7}, {lines[1]})


def test_a_repaired_file_is_not_set_aside_again_at_the_next_grade(start, file):
    file.write_bytes(b"?")
    profile = start()
    assert opened(profile) == DrillLog()
    profile.drills.add(FOUND)
    assert (opened(profile), len(notices(profile))) == (FOUND, 1)
    assert len(list(file.parent.glob("*.damaged-*"))) == 1


def test_the_drill_log_is_a_new_object_only_after_a_change_here_or_in_another_copy(start):
    profile = start()
    assert opened(profile) is opened(profile)
    start().drills.add(FOUND)
    start()
    assert opened(profile) == FOUND
    profile.drills.add(SAVED)
    assert profile.drills.drill_log == SAVED


def test_the_drills_stay_when_their_file_can_no_longer_be_read(start, file):
    opened(profile := start())
    file.unlink()
    file.mkdir()
    assert opened(profile) == RELEASED


def test_a_newer_file_is_left_alone_and_the_drills_work_for_this_run(start, file):
    file.write_text(newer := '{"format": 2}\n{"something": "else"}\n')
    profile = start()
    profile.drills.add(FOUND)
    assert (opened(profile), notices(profile), file.read_text()) == (FOUND, [("newer", file.name)], newer)


def test_what_could_not_be_saved_is_saved_once_it_can_be(start, home):
    (home / "drills.jsonl").mkdir()
    profile = start()
    profile.drills.add(FOUND)
    assert (opened(profile), ("cannot_read", "drills.jsonl") in notices(profile)) == (FOUND, True)
    (home / "drills.jsonl").rmdir()
    assert opened(start()) == FOUND


def test_only_the_oldest_drills_that_were_never_tried_are_dropped():
    newer = {str(n): FOUND.drills[NAME]._replace(day=DAY + timedelta(n)) for n in range(1, MAX_UNTRIED + 2)}
    assert (SAVED | DrillLog(drills=newer)).drills.keys() == {NAME, *newer} - {"1"}


def test_untried_drills_are_dropped_by_their_day_whatever_their_names():
    drills = {f"{999 - n}": FOUND.drills[NAME]._replace(day=DAY + timedelta(n)) for n in range(201)}
    assert drills.keys() - (DrillLog() | DrillLog(drills=drills)).drills.keys() == {"999"}


def test_the_search_counts_down_its_games_and_a_lost_replay_does_not_hold_it_up(start):
    profile, manual_worker, waiting = start(), ManualWorker(), []
    for _ in range(2):
        missed_chain_game.finish_game(profile, missed_chain_game.taken())
    profile.history.replay_path(profile.history.summary.replays[0]).unlink()
    finder = MissedChainFinder(profile, profile.drills, manual_worker)
    for _ in range(7):
        finder.update(QUIET_SECONDS, playing=False)
        manual_worker.finish()
        profile.flush()
        waiting.append(finder.waiting)
    assert (waiting, len(profile.drills.drill_log.games)) == ([2, 2, 2, 1, 1, 1, 0], 1)


def test_the_search_carries_on_after_a_restart_and_counts_each_game_once(start, worker):
    profile = start()
    games = [
        missed_chain_game.finish_game(profile, game)
        for game in (missed_chain_game.missed(), missed_chain_game.missed(), missed_chain_game.taken())
    ]
    assert len(search(profile, worker, games=1).games) == 1
    drill_log = search(start(), worker, games=2)
    assert drill_log.games == set(games)
    assert list(drill_log.drills) == [NAME]


def test_the_search_stands_still_while_somebody_plays(start):
    profile, jobs = start(), ManualWorker()
    missed_chain_game.finish_game(profile, missed_chain_game.missed())
    finder, running = MissedChainFinder(profile, profile.drills, jobs), []
    for dt, playing in ((9, True), (9, False), (0, False), (0, False), (0, True), (0.1, False), (9, False)):
        finder.update(dt, playing=playing)
        profile.flush()
        running.append(len(jobs))
    assert running == [0, 0, 0, 1, 0, 0, 1]


def test_the_computers_games_doubles_and_lost_replays_give_nothing(start, worker):
    profile = start()
    missed_chain_game.finish_game(profile, missed_chain_game.missed())
    profile.history.replay_path(profile.history.summary.replays[0]).unlink()
    missed_chain_game.finish_game(profile, missed_chain_game.missed(), SaveInfo(DOUBLES, DOUBLES))
    computers = missed_chain_game.finish_game(
        profile, missed_chain_game.missed(mode=ModeName.VERSUS, seats=(SeatSetup(1, Skill.EASY), SeatSetup()))
    )
    assert search(profile, worker, games=3) == DrillLog(frozenset({computers}))


def test_a_game_that_trips_the_search_does_so_only_once(start, worker, monkeypatch):
    monkeypatch.setattr(missed_chain_finder, "review", lambda *_: 1 / 0)
    game = missed_chain_game.finish_game(profile := start(), missed_chain_game.missed())
    with pytest.raises(ZeroDivisionError):
        search(profile, worker, games=1)
    assert list(search(start(), worker, games=1).games) == [game]


def test_release_1s_replays_count(start, home, worker):
    shutil.copytree(FIXTURES / "format-1" / "home", home, dirs_exist_ok=True)
    drill_log = search(profile := start(), worker, games=3)
    assert drill_log.games == {result.id for result in profile.history.summary.replays}
    assert not drill_log.drills  # they were played well


def test_version_1s_drills_of_held_chains_are_retired_and_nothing_is_deleted(start, file, worker):
    def old_drill(name, pieces, moves):
        puzzle = replace(FOUND.drills[NAME].setup, pieces=pieces)
        return drill_log.to_lines(DrillLog(drills={name: Drill(DAY, puzzle, moves)}))

    profile, lines, fire = start(), [], missed_chain_game.CHAIN
    for name, pieces, moves, answer in (
        ("held", ("DRD", "DRA"), [Move(6, 0), fire], (fire,)),
        ("missed", ("ARA", "DAD"), [Move(3, 2), Move(6, 0)], (fire,)),
    ):
        game = record_moves(replace(missed_chain_game.SETUP, pieces=pieces), moves)
        searched = {
            "game": missed_chain_game.finish_game(profile, game),
            "day": str(DAY),
            "offered": 1,
            "taken": 0,
        }
        lines += [json.dumps(searched), *old_drill(name, pieces[:1], answer)]
    lines += drill_log.to_lines(DrillLog(grades={("held", DAY): DrillGrade.SOLVED}))
    file.write_text(before := file.read_text() + "\n".join([*lines, ""]))
    search(profile, worker, games=2)
    after = opened(again := start())
    assert (after.retired, notices(again)) == ({"held"}, [])  # the fixture's own has no replay to judge it by
    assert file.read_text().startswith(before)
    assert {"held", "missed", NAME} <= after.drills.keys() and ("held", DAY) in after.grades
    assert {"held", "missed", NAME} - {each.id for each in daily_set(after, [], DAY + timedelta(9))} == {
        "held"
    }


def test_drills_that_would_not_be_used_are_not_played_through(start, file, monkeypatch):
    drill, played = FOUND.drills[NAME], []
    lines = [line for n in range(1000) for line in drill_log.to_lines(DrillLog(drills={str(n): drill}))]
    file.write_text("\n".join([drill_log.HEADER, *lines]))
    monkeypatch.setattr(drill_log, "final_state", lambda game: played.append(game) or final_state(game))
    assert len(opened(start()).drills) == len(played) == MAX_UNTRIED


def test_a_damaged_lock_file_stops_no_save(start, home):
    (home / "drills.lock").write_text("junk" * 99)
    start().drills.add(FOUND)
    assert opened(start()) == FOUND
