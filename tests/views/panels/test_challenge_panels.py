"""The panels of the Journey's challenges: goals, limits and stars."""

from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Command
from tests.views.panels import expected, scenes
from tests.views.panels.expected import tr
from tests.views.panels.reader import (
    LEFT,
    PageReader,
    gem,
    gold,
)
from tools.sample_games import play_until_lost


def check_challenge(page, stage, game, badge=None):
    goal, tally = stage.setup.challenge.goal, game.tally
    progress = [expected.target_progress(target, tally) for target in goal]
    if len(goal) <= 1:
        rows = [gold(expected.goal_words(stage.setup)), progress]
    elif len(goal) == 6:
        rows = list(zip(map(gem, "RSETAD"), progress, strict=True))
    else:
        rows = list(zip(map(expected.target_words, goal), progress, strict=True))
    expected.check_heading(page, tr(f"stage.{stage.name}"), badge)
    page.panel(LEFT, "Goal", rows, "Score", gold(game.score), "Level", gold(expected.level(game)))
    expected.check_next(page, game)
    expected.check_mode_panels(page, game)


def play_challenge(driver, number, recording, seconds, held=(False, False), start=0):
    stage = scenes.stage(number)
    scenes.start_stage(driver, number, recording.before(start))
    scenes.follow(driver, recording)
    for session in scenes.moments(driver, seconds):
        page = PageReader(driver)
        check_challenge(page, stage, session.game)
        expected.check_stars(page, stage, session.match, held)
        expected.check_solo_controls(page, hint=False)
        page.rest()
    return session.game


def test_every_kind_of_goal_limit_and_star_follows_the_game(driver):
    for number in (1, 4, 11, 19, 26, 28, 31, 35):
        proof = scenes.proofs(number)[0]
        assert play_challenge(driver, number, proof, proof.duration / 17_000).over == "solved"


def test_the_last_three_pieces_are_counted_down_in_red(driver):
    proof = scenes.proofs(4)[0]
    fifth_last = MatchRecorder(proof).locks[-5][1]
    assert play_challenge(driver, 4, proof, 0.4, start=fifth_last.time).placed == 25


def test_a_limit_that_is_passed_turns_red_and_a_star_that_is_held_stays_lit(driver):
    scenes.store_stage(driver, 14)
    lost_game = play_until_lost(Recording(scenes.stage(14).setup)).recording()
    play_challenge(driver, 14, lost_game, 0.7, held=(True, False))
    for number in (4, 32):
        recording = play_until_lost(scenes.proofs(number)[0].before(1)).recording()
        game = play_challenge(driver, number, recording, 0.7)
        assert game.over != "solved"
    run = MatchRecorder(Recording(scenes.stage(32).setup))
    for column in [1, 2, 6, 5, 4] * 4:
        for command in [Command.LEFT if column < 3 else Command.RIGHT] * abs(column - 3) + [Command.DROP]:
            run.send(0, command)
        run.play(run.match.time + 1500, {})
    assert play_challenge(driver, 32, play_until_lost(run.recording()).recording(), 1.5).tally["rows_taken"]


def test_a_stages_replay_has_its_goal_and_stars(driver):
    stage, run = scenes.stage(2), MatchRecorder(scenes.proofs(2)[0])
    chains = [(lock.time, lock.chain) for _, lock in run.locks if lock.chain > 1]
    scenes.show_replay(driver, run.recording())
    for session in scenes.moments(driver, 3):
        page, over = PageReader(driver), session.over
        buttons = {"practice": "Practise from here", "race": "Race"}
        expected.check_replay_bar(
            page, session.match.time, run.match.time, resting=over, chains=chains, **buttons
        )
        check_challenge(page, stage, session.game, "Replay")
        expected.check_stars(page, stage, session.match)
        page.rest(over and gold("You saw it through."))
