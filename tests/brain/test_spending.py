from dataclasses import replace
from random import Random

import pytest

from gem_columns.background import Job
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.brain.hints import find_hint
from gem_columns.brain.position import SearchPosition
from gem_columns.brain.review import ReviewMomentKind, review
from gem_columns.brain.rival_styles import RIVAL_STYLES
from gem_columns.brain.spending import JUDGING
from gem_columns.rules import board as boards
from gem_columns.rules.board import ROWS
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE, ATTACK_ROWS, MAX_CHARGES, GaugeMode
from gem_columns.rules.match import VersusMatch
from gem_columns.rules.playback import final_state
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording, TimedCommand
from gem_columns.rules.setup import GAUGE_COMMANDS, Command, ModeName, SeatSetup, Setup, Skill, VersusRules
from tests.helpers import tower

ATTACK, DEFEND = GAUGE_COMMANDS
GAUGE = Setup(ModeName.VERSUS, 3, (SeatSetup(), SeatSetup()), rules=VersusRules.GAUGE)


def arrange(game, charges=0, spare=8, stones=0):
    game.mode.meter, game.mode.stones = charges * ATTACK_PER_CHARGE, stones
    game.board = boards.from_rows(tower(1, ROWS - stones - spare))
    game.falling = game.falling._replace(row=game.rows)


def choice(style, own, theirs=None):
    games = VersusMatch(GAUGE).games
    arrange(games[0], **own)
    arrange(games[1], **theirs or {})
    return style.choose(*games)


@pytest.mark.parametrize(
    ("own", "theirs", "expected"),
    [
        ({"charges": 2, "stones": 2}, {}, None),
        ({"charges": MAX_CHARGES}, {}, ATTACK),
        ({"charges": 1, "stones": 2, "spare": 0}, {}, DEFEND),
        ({"charges": 1, "spare": 0}, {}, None),  # there is nothing for a defence to remove
        ({"charges": 2}, {"spare": ATTACK_ROWS[2] - 1}, ATTACK),
        ({"charges": 2}, {"spare": ATTACK_ROWS[2] - 1, "charges": 3, "stones": 3}, None),
    ],
)
def test_one_who_judges_defends_in_danger_goes_for_a_sure_win_and_otherwise_saves(own, theirs, expected):
    assert choice(JUDGING, own, theirs) is expected


@pytest.mark.parametrize(
    ("skill", "own", "theirs", "expected"),
    [
        (Skill.PIG, {"charges": 1, "stones": 2, "spare": 0}, {}, ATTACK),
        (Skill.DOG, {"charges": 1, "stones": 1}, {}, DEFEND),
        (Skill.ROOSTER, {"charges": 2}, {}, ATTACK),
        (Skill.MONKEY, {"charges": 1}, {}, ATTACK),
        (Skill.SHEEP, {"charges": 1, "stones": 1, "spare": 5}, {}, DEFEND),
        (Skill.HORSE, {"charges": 2}, {}, ATTACK),
        (Skill.SNAKE, {"charges": 1}, {"spare": ATTACK_ROWS[1] + 1}, ATTACK),
        (Skill.DRAGON, {"charges": 2}, {"spare": 0}, None),
        (Skill.RABBIT, {"charges": 1, "stones": 1, "spare": 3}, {}, DEFEND),
        (Skill.TIGER, {"charges": 1}, {"spare": ATTACK_ROWS[1]}, ATTACK),
        (Skill.OX, {"charges": MAX_CHARGES, "stones": 5}, {}, DEFEND),
    ],
)
def test_each_rival_departs_from_the_rats_judgement_in_its_own_way(skill, own, theirs, expected):
    assert choice(RIVAL_STYLES[skill].spending, own, theirs) is expected
    assert choice(RIVAL_STYLES[Skill.RAT].spending, own, theirs) is not expected


@pytest.mark.parametrize("skill", Skill)
def test_every_computer_spends_a_full_gauge_through_the_commands(skill):
    recorder = MatchRecorder(Recording(GAUGE))
    recorder.play(1, {})
    arrange(recorder.match.games[0], MAX_CHARGES)
    computer = {0: ComputerPlayer(skill)}
    while recorder.match.time < 7000 and not recorder.match.sides[1].incoming:
        recorder.play(recorder.match.time + 100, computer)
    assert [entry.command for entry in recorder.inputs if entry.command in GAUGE_COMMANDS] == [ATTACK]
    assert recorder.match.sides[1].incoming == ATTACK_ROWS[-1]


def test_the_frame_rate_does_not_change_when_the_computer_spends_and_its_game_replays():
    whole, sliced = (MatchRecorder(Recording(replace(GAUGE, kinds=4))) for _ in range(2))
    whole.play(60_000, {0: ComputerPlayer(Skill.RABBIT), 1: ComputerPlayer(Skill.MONKEY)})
    rng, computers = Random(1), {0: ComputerPlayer(Skill.RABBIT), 1: ComputerPlayer(Skill.MONKEY)}
    while sliced.match.time < whole.match.time:
        sliced.play(min(60_000, sliced.match.time + rng.choice([0, 10, 50])), computers)
    assert {entry.command for entry in whole.inputs} >= set(GAUGE_COMMANDS)
    assert sliced.recording() == whole.recording()
    replayed = final_state(whole.recording())
    assert [game.tally for game in replayed.games] == [game.tally for game in whole.match.games]


@pytest.mark.parametrize(("rules", "rows"), [(VersusRules.CLASSIC, ROWS - 1), (VersusRules.GAUGE, ROWS - 3)])
def test_the_search_counts_on_attack_to_remove_stones_only_under_the_classic_rules(rules, rows):
    game = VersusMatch(replace(GAUGE, rules=rules)).games[0]
    game.mode.incoming = 3
    assert SearchPosition.of(game).rows_after(40) == rows


def hint_with_rows_coming(tall_column, piece):
    """Rubies on column 5 would complete a charge."""
    board = tall_column, "", "", "", "RR", ""
    game = VersusMatch(replace(GAUGE, board=board, pieces=(piece, "SES"))).games[0]
    game.mode.incoming, game.mode.meter = 2, ATTACK_PER_CHARGE - 1
    return Job(find_hint(game)).result().column


def test_a_hint_prefers_a_move_that_is_safe_to_one_that_needs_a_defence():
    assert hint_with_rows_coming("DEADEADEADTT", "TTT") == 1


def test_where_only_a_defence_can_save_the_round_a_hint_earns_the_charge_for_it():
    assert hint_with_rows_coming("DEADEADEADET", "SRA") == 5


@pytest.mark.parametrize("defends", [False, True])
def test_the_review_shows_no_top_out_that_a_defence_prevented(monkeypatch, defends):
    monkeypatch.setattr(GaugeMode, "meter", ATTACK_PER_CHARGE)
    setup = replace(GAUGE, board=boards.from_rows(tower(3, 9)), pieces=("RSE", "SER", "ERS"))
    inputs = [(0, ATTACK, 1), (0, Command.LEFT, 0), (100, Command.RIGHT, 0)]
    inputs += [(100, Command.LEFT, 0), (100, Command.LEFT, 0), (100, Command.DROP, 0)]
    # The rival's row has risen under the first piece, so the second is one too many for column 3.
    inputs += [(900, DEFEND, 0)] * defends + [(1000, Command.DROP, 0)]
    recording = Recording(setup, tuple(TimedCommand(*entry) for entry in inputs), 1100)
    assert (final_state(recording).games[0].over is None) == defends
    kinds = [moment.kind for moment in Job(review(recording)).result().moments]
    assert kinds == ([] if defends else [ReviewMomentKind.SURVIVAL])
