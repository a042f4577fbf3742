"""Getting to a screen, and playing a game on it. Only this module knows the application's routes."""

from functools import cache

from gem_columns.controls.actions import KEYBOARD
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.journey import stages
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ChallengeTerms, Command, ModeName, SeatSetup, Setup
from gem_columns.session.recorded_commands import RecordedCommands
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tools.sample_games import play_until_lost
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
    return play_until_lost(
        Recording(Setup(mode, 1, (SeatSetup(level),), pieces=pieces, cleared=cleared, **setup))
    )


def store(driver, run, save_info=None, name=None):
    """Put a game into the records, as its end would. Returns its match."""
    if name is not None:
        driver.app.change(name=name)
    record(driver, run, save_info or SaveInfo.default_for(run.match.setup))
    driver.profile.flush()
    return run.match


def store_stage(driver, number, proof=0):
    return store(driver, MatchRecorder(proofs(number)[proof]), stage(number).save_info())


def show_title(driver):
    driver.nav.title()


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


def start_game(driver, recording, save_info=None, people=1):
    """Carry on from the end of a recording."""
    seating = SeatDevices((KEYBOARD, KEYBOARD)) if people == 2 else None
    driver.nav.game_flow.play(recording, save_info or SaveInfo.default_for(recording.setup), seating)


def give_up(driver):
    """Leave the game on show, and put it into the records as it stands."""
    slot = driver.session.save_info.slot
    show_title(driver)
    driver.profile.saves.abandon(slot)
    driver.profile.flush()


def start_stage(driver, number, recording):
    driver.nav.journey_flow.resume(SuspendedGame(recording, stage(number).save_info()))


def show_briefing(driver, number):
    driver.nav.stage_briefing(stage(number))


def show_replay(driver, recording, name=""):
    driver.nav.replay(recording, name)
    driver.settle()


def show_race(driver, recording, name=""):
    driver.nav.race(recording, name)


def show_review(driver, recording):
    driver.nav.review(recording)


def show_practice(driver, recording):
    driver.nav.practice(recording)


def todays_drills(driver):
    return driver.nav.drill_flow.today()


def join_room(driver, invitation, level):
    driver.nav.online_flow.join(invitation, level)


def follow(driver, recording, seats=None):
    """Have the game on show played with a recording's commands."""
    session = driver.session
    for seat in seats or range(len(recording.setup.seats)):
        session.sources[seat] = RecordedCommands(
            session.match, seat, recording.inputs, len(session.recorder.inputs)
        )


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
    mode, terms = (ModeName.CHALLENGE, ChallengeTerms(bombs=True)) if challenge else (ModeName.BOMB, None)
    board, pieces = ("", "", "RB", "", "", ""), ("***",) + ("RSE", "TAD") * 3
    return play_until_lost(
        Recording(Setup(mode, 1, (SeatSetup(level),), board, pieces, stage=thousands, challenge=terms))
    )


def duel(losers, rival=None):
    """A match in each round of which the given seats drop every piece where it enters."""
    run = MatchRecorder(Recording(Setup(ModeName.VERSUS, 1, (SeatSetup(2), SeatSetup(5, rival)))))
    while not run.match.over:
        for seat in losers[len(run.match.results)]:
            run.send(seat, Command.DROP)
        run.play(run.match.time + 700, {})
    return run


def paste(driver, code):
    driver.view.pasted(code)
    driver.settle()
    driver.settle()
