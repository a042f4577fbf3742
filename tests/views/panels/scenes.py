"""Getting to a screen, and playing a game on it. Only this module knows the application's routes."""

from functools import cache

from gem_columns.controls.actions import KEYBOARD
from gem_columns.controls.seating import Seating
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.rules.setup import Challenge, Command, ModeName, Seat, Setup
from gem_columns.session.replay import RecordedPilot
from gem_columns.storage import stages
from gem_columns.storage.results import Filing
from gem_columns.storage.suspended import Suspended
from tools.games import lost
from tools.stages.proofs import proofs_of
from tools.tour.journey import record


def stage(number):
    return stages.all_stages()[number - 1]


@cache
def proofs(number):
    """Recorded wins of a stage, which between them earn all its stars."""
    return list(proofs_of(stage(number)).values())


def short_game(mode=ModeName.ENDLESS, lines=1, level=1, cleared=0, **setup):
    """A lost game in which each of the first pieces makes a line, so that more `lines` score more."""
    pieces = ("RRR",) * lines + ("RSE", "TAD") * 3
    return lost(Recording(Setup(mode, 1, (Seat(level),), pieces=pieces, cleared=cleared, **setup)))


def store(driver, run, filing=None, name=None):
    """Put a game into the records, as its end would. Returns its match."""
    if name is not None:
        driver.ui.change(name=name)
    record(driver, run, filing or Filing.usual(run.match.setup))
    driver.profile.flush()
    return run.match


def store_stage(driver, number, proof=0):
    return store(driver, Run(proofs(number)[proof]), stage(number).filing())


def show_title(driver):
    driver.go.title()


def open_from_title(driver, *clicks):
    show_title(driver)
    driver.click(*clicks)


def point_at(driver, name):
    driver.pointer("drag", *driver.locate(name))


def turn(driver, name, key="right"):
    """Turn a stepper by a key."""
    point_at(driver, name)
    driver.press(key)
    driver.release(key)


def start_game(driver, recording, filing=None, people=1):
    """Carry on from the end of a recording."""
    seating = Seating((KEYBOARD, KEYBOARD)) if people == 2 else None
    driver.go.playing.play(recording, filing or Filing.usual(recording.setup), seating)


def give_up(driver):
    """Leave the game on show, and put it into the records as it stands."""
    slot = driver.session.filing.slot
    show_title(driver)
    driver.profile.saves.abandon(slot)
    driver.profile.flush()


def start_stage(driver, number, recording):
    driver.go.journey.resume(Suspended(recording, stage(number).filing()))


def show_briefing(driver, number):
    driver.go.journey.briefing(stage(number))


def show_replay(driver, recording, name=""):
    driver.go.replay(recording, name)
    driver.settle()


def show_race(driver, recording, name=""):
    driver.go.race(recording, name)


def show_review(driver, recording):
    driver.go.review(recording)


def show_practice(driver, recording):
    driver.go.practice(recording)


def todays_drills(driver):
    return driver.go.learning.today()


def join_room(driver, invitation, level):
    driver.go.network.join(invitation, level)


def follow(driver, recording, seats=None):
    """Have the game on show played with a recording's commands."""
    session = driver.session
    for seat in seats or range(len(recording.setup.seats)):
        session.pilots[seat] = RecordedPilot(session.match, seat, recording.inputs, len(session.run.inputs))


def moments(driver, seconds, until=None):
    """Let the game on show go on in steps of `seconds`, with no frames, to its end or a time in ms."""
    view, session = driver.view, driver.session
    for _ in range(2000):
        yield session
        if session.over or (until is not None and session.match.time >= until):
            return
        view.update(seconds)
    raise TimeoutError("the game does not end")


def skip_to_results(driver):
    """From a game that is over, to the screen that follows it."""
    view = driver.view
    while driver.view is view:
        view.update(1)
    driver.settle()


def burst_game(thousands, challenge=False, level=1):
    """A lost game of Sparkle Bomb that scores a little over so many thousand points, by one burst."""
    mode, terms = (ModeName.CHALLENGE, Challenge(bombs=True)) if challenge else (ModeName.BOMB, None)
    board, pieces = ("", "", "RB", "", "", ""), ("***",) + ("RSE", "TAD") * 3
    return lost(Recording(Setup(mode, 1, (Seat(level),), board, pieces, stage=thousands, challenge=terms)))


def duel(losers, rival=None):
    """A match in each round of which the given seats drop every piece where it enters."""
    run = Run(Recording(Setup(ModeName.VERSUS, 1, (Seat(2), Seat(5, rival)))))
    while not run.match.over:
        for seat in losers[len(run.match.results)]:
            run.send(seat, Command.DROP)
        run.play(run.match.time + 700, {})
    return run


def paste(driver, code):
    driver.view.pasted(code)
    driver.settle()
    driver.settle()
