"""The panels of a race against a recording."""

from dataclasses import replace

from gem_columns.graphics.theme import IVORY
from gem_columns.rules.game import GamePhase
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName
from tests.views.panels import expected, scenes
from tests.views.panels.expected import SEAT_TINTS, clock
from tests.views.panels.reader import LEFT, MIDDLE, RIGHT, PageReader, gem, gold, ice, piece, text
from tools.sample_games import play_until_lost


def check_lead(page, yours, theirs):
    lead = yours - theirs
    (track,) = page.take(kinds=("bar",), x=(-75, 75), y=(381, 491))
    fills = page.take(kinds=("fill",), x=(-75, 75), y=(381, 491))
    if not lead:
        page.panel(MIDDLE, "Even", text("0", IVORY))
        return
    tint = SEAT_TINTS[lead < 0]
    page.panel(MIDDLE, "Ahead" if lead > 0 else "Behind", text(f"{lead:+,}".replace("-", "−"), tint))
    (reach,) = (each.box for each in fills if each.tint == tint)
    end = -track.box.width / 2 * lead / max(500, yours, theirs)  # towards the well that leads
    assert abs(reach.left - min(0, end)) < 3 > abs(reach.right - max(0, end))


def check_side(page, side, name, game):
    setup = game.mode.setup
    terms, extra = setup.challenge, ("Best chain", gold(game.best_chain))
    if setup.mode == "bomb":
        extra = "Stage", gold(game.mode.stage)
    elif terms and terms.pieces:
        extra = "Columns", gold(f"{game.placed}/{terms.pieces}")
    page.panel(side, text(name, SEAT_TINTS[side == RIGHT]))
    page.panel(side, "Score", f"{game.score:,}", "Level", gold(expected.level(game)), extra)
    page.area(game.next and piece(game.next), x=sorted((10 * side, 75 * side)), y=(130, 270))
    if terms:
        rows = [expected.target_progress(target, game.tally) for target in terms.goal]
        if len(rows) == 6:
            rows = list(zip(map(gem, "RSETAD"), rows, strict=True))
        if game.mode.incoming:
            coming = f"{expected.plural(game.mode.incoming, 'row')} coming"
            rows += [expected.urgent(coming, game.mode.wave_in <= 1), expected.wave_due(game)]
        page.panel(side, rows)


def check_race(driver, name, final):
    page, session = PageReader(driver), driver.session
    yours, theirs = session.match.games
    page.area("Race", ice("Unranked"), x=(-80, 80), y=(0, 90))
    page.panel(MIDDLE, expected.time_panel(yours))
    check_lead(page, yours.score, theirs.score)
    page.panel(MIDDLE, "To beat", gold(final.score), clock(final.time // 1000))
    check_side(page, LEFT, "You", yours)
    check_side(page, RIGHT, name, theirs)
    page.panel(MIDDLE, "Next")
    if session.match.setup.challenge:
        page.panel(RIGHT, "Goal", gold(expected.goal_words(session.match.setup)))
    if theirs.phase is GamePhase.STOPPED and not session.over:
        page.panel(RIGHT, "Finished")
    return page


def race(driver, yours, theirs, name, seconds):
    """Returns the page with the verdict, less its panels."""
    final = MatchRecorder(theirs).match.games[0]
    scenes.show_race(driver, theirs, name)
    scenes.follow(driver, yours)
    driver.settle()
    for _ in scenes.moments(driver, seconds):
        page = check_race(driver, name or "Replay", final)
        expected.check_steering_buttons(page)
        expected.check_action(page, "pause", "P")
        page.panel(LEFT, expected.legend(page))
        page.rest()
    driver.view.update(2)
    page = check_race(driver, name or "Replay", final)
    page.buttons(again="Race again", share="Share", back="Back")
    return page


def test_the_lead_goes_to_whoever_has_the_higher_score(driver):
    for mode in (ModeName.TIMED, ModeName.BOMB):
        quick = scenes.short_game(mode, lines=4, level=3)
        slow = replace(
            quick.recording(), inputs=tuple(each._replace(time=2 * each.time) for each in quick.inputs[:2])
        )
        slow = play_until_lost(Recording(slow.setup, slow.inputs, 9000))
        gap = quick.match.games[0].score - slow.match.games[0].score
        assert gap > 1
        page = race(driver, quick.recording(), slow.recording(), "Opal", 1.1)
        page.rest("You win!", f"You finished {gap} points ahead.")
        page = race(driver, slow.recording(), quick.recording(), "", 1.1)
        page.rest("You lose", f"You finished {gap} points behind.")
    race(driver, quick.recording(), quick.recording(), "", 3).rest("A tie", "The very same score.")


def test_a_race_through_a_challenge_shows_each_sides_progress(driver):
    for number in (28, 31):
        proof = scenes.proofs(number)[0]
        page = race(driver, play_until_lost(proof.before(5000)).recording(), proof, "Opal", 1.3)
        page.rest("You lose", "Only your rival met the challenge.")
    sooner, later = sorted(scenes.proofs(14), key=lambda proof: proof.duration)
    page = race(driver, sooner, later, "Opal", 3)
    page.rest("You win!", f"You met the goal {(later.duration - sooner.duration) / 1000:g} s sooner.")
