"""The panels of the Journey's challenges, and of matches against its rivals, the computer and a friend."""

from dataclasses import replace
from math import ceil

from gem_columns.graphics import theme
from gem_columns.graphics.theme import AMBER, DIM, GOLD
from gem_columns.rules.game import Phase
from gem_columns.rules.match import tally_of
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import Command, Seat, Skill
from tests.net.meeting import Masher
from tests.views.panels import expected, scenes
from tests.views.panels.expected import ANIMALS, HALVES, SEAT_TINTS, clock, urgent, words
from tests.views.panels.reader import (
    LEFT,
    MIDDLE,
    RIGHT,
    PageReader,
    bar,
    figurine,
    fill,
    gem,
    gold,
    ice,
    icon,
    muted,
    piece,
    star,
    text,
)
from tools.games import lost
from tools.tour.network import INVITATION, pretending


def check_stars(page, stage, match, held=(False, False)):
    tally = tally_of(match)
    rows = [
        (
            star(was_held or (expected.is_met(target, tally) and not target.at_most)),
            expected.target_words(target),
            expected.target_progress(target, tally),
        )
        for target, was_held in zip(stage.targets, held, strict=True)
    ]
    page.panel(LEFT, rows)


def check_challenge(page, stage, game, badge=None):
    goal, tally = stage.setup.challenge.goal, game.tally
    progress = [expected.target_progress(target, tally) for target in goal]
    if len(goal) <= 1:
        rows = [gold(expected.goal_words(stage.setup)), progress]
    elif len(goal) == 6:
        rows = list(zip(map(gem, "RSETAD"), progress, strict=True))
    else:
        rows = list(zip(map(expected.target_words, goal), progress, strict=True))
    expected.check_heading(page, words(f"stage.{stage.name}"), badge)
    page.panel(LEFT, "Goal", rows, "Score", gold(game.score), "Level", gold(expected.level(game)))
    expected.check_next(page, game)
    expected.check_mode_panels(page, game)


def play_challenge(driver, number, recording, seconds, held=(False, False)):
    stage = scenes.stage(number)
    scenes.start_stage(driver, number, Recording(recording.setup))
    scenes.follow(driver, recording)
    for session in scenes.moments(driver, seconds):
        page = PageReader(driver)
        check_challenge(page, stage, session.game)
        check_stars(page, stage, session.match, held)
        expected.check_solo_controls(page, hint=False)
        page.rest()
    return session.game


def test_every_kind_of_goal_limit_and_star_follows_the_game(driver):
    for number in (1, 4, 11, 19, 26, 28, 31, 32, 35):
        proof = scenes.proofs(number)[0]
        assert play_challenge(driver, number, proof, proof.duration / 21_000).over == "solved"


def test_a_limit_that_is_passed_turns_red_and_a_star_that_is_held_stays_lit(driver):
    scenes.store_stage(driver, 8)
    lost_game = lost(Recording(scenes.stage(8).setup)).recording()
    play_challenge(driver, 8, lost_game, 0.7, held=(True, False))
    for number in (4, 32):
        recording = lost(scenes.proofs(number)[0].before(1)).recording()
        game = play_challenge(driver, number, recording, 0.7)
        assert game.over != "solved"
    run = Run(Recording(scenes.stage(32).setup))
    for column in [1, 2, 6, 5, 4] * 4:
        for command in [Command.LEFT if column < 3 else Command.RIGHT] * abs(column - 3) + [Command.DROP]:
            run.send(0, command)
        run.play(run.match.time + 1500, {})
    assert play_challenge(driver, 32, lost(run.recording()).recording(), 1.5).tally["rows_taken"]


def test_a_stages_replay_has_its_goal_and_stars(driver):
    stage, run = scenes.stage(2), Run(scenes.proofs(2)[0])
    chains = [(lock.time, lock.chain) for _, lock in run.locks if lock.chain > 1]
    scenes.show_replay(driver, run.recording())
    for session in scenes.moments(driver, 3):
        page, over = PageReader(driver), session.over
        buttons = {"practice": "Practise from here", "race": "Race"}
        expected.check_replay_bar(
            page, session.match.time, run.match.time, resting=over, chains=chains, **buttons
        )
        check_challenge(page, stage, session.game, "Replay")
        check_stars(page, stage, session.match)
        page.rest(over and gold("You saw it through."))


# Versus


def check_versus(page, session, names, badge=None):
    match, covered = session.match, session.covered
    playing = not match.over and match.next_round_at is None
    judged = not playing and not covered
    page.area(f"Round {len(match.results) + (not judged)}", badge and ice(badge), x=(-80, 80), y=(0, 90))
    elapsed = match.games[0].elapsed
    seconds = ceil((next(at for at in range(60_000, 10**7, 12_000) if at > elapsed) - elapsed) / 1000)
    page.panel(MIDDLE, "Floors rise in", urgent(clock(seconds) if playing else "–", playing and seconds <= 5))
    for seat, side in enumerate((LEFT, RIGHT)):
        game, tint, half = match.games[seat], SEAT_TINTS[seat], sorted((10 * side, 75 * side))
        score, chain, level, charge = game.score, game.best_chain, expected.level(game), game.charge
        if covered and not playing:  # the next round is being counted in
            score, chain, level, charge = 0, 0, game.start_level, 0
        crowns = [icon("crown", GOLD if win < match.results.count(seat) else DIM) for win in range(2)]
        page.panel(side, text(names[seat], tint), crowns)
        page.panel(side, "Score", f"{score:,}", "Best chain", gold(chain))
        page.panel(side, "Level", str(level))
        if game.mode.incoming:
            page.panel(side, "Incoming!", icon("up"), str(game.mode.incoming))
        if judged and match.results[-1] in (seat, None):
            page.panel(side, "Winner" if match.results[-1] == seat else "Draw")
        page.area(game.next and not covered and piece(game.next), x=half, y=(130, 270))
        rows, part = divmod(charge, 20)
        notches = sorted(page.take(kinds=("bar", "fill"), x=half, y=(381, 630)), key=lambda each: -each.box.y)
        page.compare(notches, [fill(tint)] * part + [fill(AMBER) if rows else bar(0)] * (20 - part))
        page.area(gold(f"×{rows}") if rows else muted(f"{part}/20"), x=half, y=(420, 630))
    page.panel(MIDDLE, "Next")
    page.panel(MIDDLE, "Attack")


def feelings(session):
    """How the second seat's animal may look. A blow shows for a while, so that one is left to the caller."""
    own, other = session.match.games[1], session.match.games[0]

    def in_trouble(game):
        room = 13 - game.mode.floor
        return game.mode.incoming or room - max(map(len, game.board)) <= 2 or room - len(game.board[2]) <= 4

    if own.over or other.over:
        return "beaten" if own.over else "winning"
    if own.mode.incoming and own.phase is Phase.WARNING:
        return "hit"
    if own.step and own.step.chain >= 3:
        return "confident"
    return "worried" if in_trouble(own) else "confident" if in_trouble(other) else "calm"


def test_a_match_against_a_rival_shows_its_feelings_and_the_stars(driver):
    driver.ui.change(name="Bora")
    stage, recording, seen, hit_at = scenes.stage(3), scenes.proofs(3)[0], set(), -9999
    scenes.start_stage(driver, 3, Recording(recording.setup))
    scenes.follow(driver, recording)
    for session in scenes.moments(driver, 1.3):
        page, feeling, now = PageReader(driver), feelings(session), session.match.time
        hit_at = now if feeling == "hit" else hit_at
        feeling = "hit" if now - hit_at < 1500 and feeling not in ("beaten", "winning") else feeling
        check_versus(page, session, ("Bora", "Dozy"))
        check_stars(page, stage, session.match)
        expected.check_steering_buttons(page)
        expected.check_action(page, "pause", "P")
        page.rest(figurine(ANIMALS[0], feeling))
        seen.add(feeling)
    assert seen >= {"calm", "worried", "hit", "beaten"} and session.match.wins == [2, 0]


def test_a_match_against_the_computer_ties_each_figure_to_its_side(driver):
    proof = scenes.proofs(12)[0].before(62_000)
    inputs = tuple(each._replace(seat=1 - each.seat) for each in proof.inputs)  # the computer plays the win
    recording = lost(
        replace(proof, inputs=inputs, setup=replace(proof.setup, seats=(Seat(3), Seat(3, Skill.NORMAL))))
    ).recording()
    scenes.start_game(driver, Recording(recording.setup))
    scenes.follow(driver, recording)
    seen = set()
    for session in scenes.moments(driver, 0.97):
        page = PageReader(driver)
        check_versus(page, session, ("Player 1", "CPU · Normal"))
        expected.check_steering_buttons(page)
        expected.check_action(page, "pause", "P")
        expected.check_action(page, "hint", "H")
        page.panel(LEFT, expected.legend(page))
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
        check_versus(page, session, ("Player 1", "Player 2"))
        page.panel(LEFT, expected.legend(page, HALVES[0]))
        page.panel(RIGHT, expected.legend(page, HALVES[1]))
        page.item("pause", icon("pause"), "P")
        page.rest()

    chains = [(lock.time, lock.chain) for _, lock in run.locks if lock.chain > 1]
    scenes.show_replay(driver, run.recording(), "Bora")
    for session in scenes.moments(driver, 2):
        page, buttons = PageReader(driver), {"practice": "Practise from here", "take": "Take over"}
        expected.check_replay_bar(
            page, session.match.time, run.match.time, resting=session.over, chains=chains, **buttons
        )
        check_versus(page, session, ("Bora", "Player 2"), "Replay")
        page.rest()


# Over a network


def check_room(driver, title, levels, ready, tally, prompt, button):
    page = PageReader(driver)
    page.stepper("level", levels[0], "Start level")
    for seat, name in enumerate(("Bora", "Opal")):
        state = (
            [icon("check", theme.GREEN), text("Ready", theme.GREEN)]
            if ready[seat]
            else [icon("dot", DIM), muted("Not ready")]
        )
        page.panel(
            (LEFT, RIGHT)[seat], text(name, SEAT_TINTS[seat]), state, seat and f"Start level {levels[1]}"
        )
    page.buttons(ready=button, leave="Leave")
    ping = muted(f"Ping {driver.view.room.link.ping} ms")
    page.rest(title, "Matches won", tally, ping, ice(words(prompt)), words("network.rules"))


def test_a_guest_stands_on_the_left_in_the_room_and_in_the_match(driver):
    driver.ui.change(name="Bora")
    with pretending(driver) as network:
        host = network.player(INVITATION.room, "Opal", 9, lambda: Masher(pace=20))
        driver.wait(0.1)
        scenes.join_room(driver, INVITATION, 2)
        network.lines[-1].delay = 0.05
        driver.wait(3, dt=0.1)
        check_room(driver, "Versus over a network", (2, 9), (False, False), "0 : 0", "network.both", "Ready")
        driver.click("level", "ready")
        level = driver.view.room.own.level
        check_room(
            driver, "Versus over a network", (level, 9), (True, False), "0 : 0", "network.both", "Not yet"
        )
        host.offer(9, ready=True)
        driver.until(lambda: driver.showing == "Play", dt=0.1)
        assert [game.level for game in driver.session.match.games] == [level, 9]
        while driver.showing == "Play":
            page = PageReader(driver)
            check_versus(page, driver.session, ("Bora", "Opal"))
            expected.check_steering_buttons(page)
            expected.check_action(page, "pause", "P")
            page.panel(LEFT, expected.legend(page))
            (ping,) = page.take(x=(300, 600))
            assert ping.tint == theme.MUTED and 100 <= int(ping.value.split()[1]) <= 500
            page.rest()
            driver.wait(0.7, dt=0.1)
        host.offer(4, ready=True)
        driver.wait(0.5, dt=0.1)
        check_room(driver, "You win, 2–0", (level, 4), (False, True), "1 : 0", "network.asked", "Rematch")
