import pytest

from gem_columns.cli import bot, main
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.setup import SeatSetup, Skill
from gem_columns.storage import gamefile


def printed(capsys, arguments):
    assert main(["bot", *arguments.split()]) == 0
    file = gamefile.loads(capsys.readouterr().out.encode())
    assert not file.warnings
    return file.recording


@pytest.mark.parametrize("pieces", [0, 1, 7])
@pytest.mark.parametrize("mode", ["endless", "timed", "bomb"])
def test_it_prints_a_game_of_exactly_so_many_pieces(capsys, mode, pieces):
    recording = printed(capsys, f"--mode {mode} --level 4 --skill normal --pieces {pieces}")
    assert (recording.setup.mode, recording.setup.level, recording.setup.seed) == (mode, 4, 0)
    assert len(MatchRecorder(recording).locks) == pieces


def test_an_option_may_stand_before_the_word_bot(capsys):
    assert (
        main(["--seed", "5", "--level", "3", "--kinds", "4", "bot", "--mode", "bomb", "--pieces", "0"]) == 0
    )
    setup = gamefile.loads(capsys.readouterr().out.encode()).recording.setup
    assert (setup.seed, setup.level, setup.kinds) == (5, 3, 4)


def test_a_seed_always_gives_the_same_game(capsys):
    first, again, other = (
        printed(capsys, f"--mode endless --seed {seed} --skill normal --pieces 3") for seed in (8, 8, 9)
    )
    assert first == again
    assert first.inputs != other.inputs


def test_versus_records_both_skills_and_counts_the_first_seats_pieces(capsys):
    recording = printed(capsys, "--mode versus --level 2 --skill easy --rival normal --pieces 5")
    assert recording.setup.seats == (SeatSetup(2, Skill.EASY), SeatSetup(2, Skill.NORMAL))
    seats = [seat for seat, _ in MatchRecorder(recording).locks]
    assert seats.count(0) == 5 < seats.count(1)


def test_it_stops_at_the_end_of_the_game(capsys):
    assert MatchRecorder(printed(capsys, "--mode endless --level 15 --skill easy")).match.over


def test_it_stops_before_the_longest_game_that_a_file_may_hold(capsys, monkeypatch):
    monkeypatch.setattr(bot, "MAX_GAME_MS", 10_000)
    assert 9000 < printed(capsys, "--mode endless --skill easy").duration < 10_000


def test_a_rival_plays_with_fewer_kinds(capsys):
    recording = printed(capsys, "--mode versus --skill 7 --rival 12 --kinds 4 --pieces 12")
    assert [seat.skill for seat in recording.setup.seats] == [Skill.SNAKE, Skill.RAT]
    assert set("".join(lock.piece for _, lock in MatchRecorder(recording).locks)) == set("RSET")


def test_versus_is_classic_unless_the_gauge_rules_are_asked_for(capsys):
    games = [printed(capsys, f"--mode versus --pieces 0 {option}") for option in ("", "--rules gauge")]
    assert [game.setup.rules for game in games] == ["classic", "gauge"]


@pytest.mark.parametrize(
    "arguments", ["bot --mode endless", "check game.json", "--join ws://127.0.0.1:1/a", ""]
)
def test_rules_are_refused_where_they_would_do_nothing(capsys, arguments):
    with pytest.raises(SystemExit):
        main(["--rules", "gauge", *arguments.split()])
    assert "--rules needs --mode versus" in capsys.readouterr().err
