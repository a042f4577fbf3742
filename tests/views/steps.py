"""Things that several tests do as a player would."""

from gem_columns.controls.actions import MenuAction
from gem_columns.rules.recorder import MatchRecorder
from tools.sample_games import play_until_lost
from tools.stages.proofs import proofs_of
from tools.tour.journey import record


def texts(driver):
    return {text for text, _ in driver.view.page.texts}


def buttons(driver):
    return {item.name for item in driver.view.page.items}


def heard(driver):
    return [cue for cue, _ in driver.speaker.heard]


def catch_up(driver):
    for _ in range(3):
        driver.settle()


def lose(driver, drop=None):
    """Drop every piece where it enters, and wait until the result screen listens."""
    while driver.showing == "Play" and not driver.session.match.over:
        drop() if drop else driver.tap("space")
        driver.wait(0.3, dt=0.1)
    driver.until(lambda: driver.showing in ("GameOver", "MatchResult"), dt=0.1)
    driver.wait(0.8, dt=0.1)
    driver.settle()


def see_results(driver, game, save_info, seating=None):
    """Of a game that goes on from here as `lose` would play it, but unseen."""
    driver.nav.game_flow.play(play_until_lost(game).recording(), save_info, seating)
    lose(driver)


def win_unseen(driver, stages):
    for stage in stages:
        for proof in proofs_of(stage).values():
            record(driver, MatchRecorder(proof), stage.save_info())
    driver.settle()


def resume(driver):
    assert driver.showing == "Pause"
    driver.tap("enter")
    driver.until_live()


def routes(page, start):
    """The directions that lead from one item to each other that can be reached."""
    found, frontier = {start.name: []}, [start]
    for item in frontier:
        for nav in (
            (MenuAction.UP, MenuAction.DOWN)
            if item.adjust
            else (MenuAction.UP, MenuAction.DOWN, MenuAction.LEFT, MenuAction.RIGHT)
        ):
            if (other := page.neighbour(item, nav)).name not in found:
                found[other.name] = [*found[item.name], nav.name.lower()]
                frontier.append(other)
    return found


def choose_by_pad(driver, pad, *names):
    for name in names:
        driver.step()
        for button in (*routes(driver.view.page, driver.view.page.focused())[name], "a"):
            pad.tap(button)
            driver.step(0.05)
