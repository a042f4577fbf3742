"""The panels of a match against one of the Journey's rivals, the computer, or a friend."""

from dataclasses import replace

from gem_columns.rules.game import GamePhase
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import SeatSetup, Skill
from tests.views.panels import expected, scenes
from tests.views.panels.expected import ANIMALS, HALVES
from tests.views.panels.reader import (
    LEFT,
    RIGHT,
    PageReader,
    figurine,
    icon,
)
from tools.sample_games import play_until_lost


def feelings(session, seat=1):
    """How a seat's figurine may look. A blow shows for a while, so that one is left to the caller."""
    own, other = session.match.games[seat], session.match.games[1 - seat]

    def in_trouble(game):
        rows = 13 - game.mode.floor
        return game.mode.incoming or rows - max(map(len, game.board)) <= 2 or rows - len(game.board[2]) <= 4

    if own.over or other.over:
        return "beaten" if own.over else "winning"
    if own.mode.incoming and own.phase is GamePhase.WARNING:
        return "hit"
    if own.step and own.step.chain >= 3:
        return "confident"
    return "worried" if in_trouble(own) else "confident" if in_trouble(other) else "calm"


def check_figurines(page, session, animals):
    """Check both figurines. Either may still be showing a blow."""
    for seat, animal in enumerate(animals):
        found = [each.value for each in page.take(kinds=("figurine",), x=sorted((0, 1200 * seat - 600)))]
        assert found in ([(animal, feelings(session, seat))], [(animal, "hit")])


def test_a_match_against_a_rival_shows_its_feelings_and_the_stars(driver):
    driver.app.change(name="Bora")
    stage, recording, seen, hit_at = scenes.stage(3), scenes.proofs(3)[0], set(), -9999
    scenes.start_stage(driver, 3, Recording(recording.setup))
    scenes.follow(driver, recording)
    for session in scenes.moments(driver, 1.3):
        page, feeling, now = PageReader(driver), feelings(session), session.match.time
        hit_at = now if feeling == "hit" else hit_at
        feeling = "hit" if now - hit_at < 1500 and feeling not in ("beaten", "winning") else feeling
        expected.check_versus(page, session, ("Bora", "Dozy"))
        expected.check_stars(page, stage, session.match)
        expected.check_steering_buttons(page)
        expected.check_action(page, "pause", "P")
        page.rest(figurine(ANIMALS[0], feeling))
        seen.add(feeling)
    assert seen >= {"calm", "worried", "hit", "beaten"} and session.match.wins == [2, 0]


def test_a_match_against_the_computer_ties_each_figure_to_its_side(driver):
    proof = scenes.proofs(12)[0].before(62_000)
    inputs = tuple(each._replace(seat=1 - each.seat) for each in proof.inputs)  # the computer plays the win
    recording = play_until_lost(
        replace(
            proof, inputs=inputs, setup=replace(proof.setup, seats=(SeatSetup(3), SeatSetup(3, Skill.NORMAL)))
        )
    ).recording()
    scenes.start_game(driver, Recording(recording.setup))
    scenes.follow(driver, recording)
    seen = set()
    for session in scenes.moments(driver, 0.97):
        page = PageReader(driver)
        expected.check_versus(page, session, ("Whiskers", "CPU · Normal"))
        expected.check_steering_buttons(page)
        expected.check_action(page, "pause", "P")
        expected.check_action(page, "hint", "H")
        if session.match.time < 20_000:
            page.panel(LEFT, expected.legend(page))
        check_figurines(page, session, ("cat", "sheep"))
        page.rest()
        games = session.match.games
        seen |= {f"incoming {seat}" for seat in (0, 1) if games[seat].mode.incoming}
        seen |= {"row" for game in games if game.charge >= 20} | {
            "bedrock" for game in games if game.mode.bedrock
        }
    assert seen >= {"incoming 0", "row", "bedrock"} and session.match.winner == 1


def test_two_people_have_their_own_levels_keys_and_crowns_through_a_draw_and_a_win_each(driver):
    run = scenes.duel(losers=((0, 1), (1,), (0,)))
    assert run.match.results == (None, 0, 1)
    scenes.start_game(driver, Recording(run.match.setup), people=2)
    scenes.follow(driver, run.recording())
    for session in scenes.moments(driver, 0.7):
        page = PageReader(driver)
        expected.check_versus(page, session, ("Whiskers", "Zigzag"))
        legends = (0, 1) if session.match.time < 20_000 else ()
        for seat in legends:
            page.panel((LEFT, RIGHT)[seat], expected.legend(page, HALVES[seat]))
        check_figurines(page, session, ("cat", "dog"))
        page.item("pause", icon("pause"), "P")
        page.rest()

    chains = [(lock.time, lock.chain) for _, lock in run.locks if lock.chain > 1]
    scenes.show_replay(driver, run.recording(), "Bora")
    for session in scenes.moments(driver, 2):
        page, buttons = PageReader(driver), {"practice": "Practise from here", "take": "Take over"}
        expected.check_replay_bar(
            page, session.match.time, run.match.time, resting=session.over, chains=chains, **buttons
        )
        expected.check_versus(page, session, ("Bora", "Zigzag"), "Replay")
        check_figurines(page, session, ("cat", "dog"))
        page.rest()
