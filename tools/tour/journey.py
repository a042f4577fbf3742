"""Tour the Journey, the daily challenge, and what they earn."""

from collections.abc import Iterator
from datetime import date, timedelta

from gem_columns.features.daily.challenges import WEEK
from gem_columns.features.journey import stages
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from tools.driver import Driver
from tools.sample_games import computer_game_from, play_until_lost
from tools.stages.proofs import proofs_of
from tools.tour.steps import shown


def visit(driver: Driver) -> Iterator[str]:
    for part in (_first_steps, _later, _daily, _options):
        yield from part(driver)


def record(driver: Driver, run: MatchRecorder, save_info: SaveInfo) -> None:
    """Put a finished game in the player's records."""
    driver.profile.saves.finish(SuspendedGame(run.recording(), save_info), run.match)


def resume_stage(driver: Driver, stage: JourneyStage, before_end: float) -> None:
    """Resume a proof of the stage, with the share `before_end` of its inputs still to be made."""
    proof = next(iter(proofs_of(stage).values()))
    moment = proof.inputs[min(-1, -round(before_end * len(proof.inputs)))].time + 1
    driver.nav.journey_flow.resume(SuspendedGame(proof.before(moment), stage.save_info()))
    driver.session.countdown = 0


def _first_steps(driver: Driver) -> Iterator[str]:
    first, _, pig, *_ = stages.all_stages()
    driver.nav.journey_map()
    yield shown(driver, "map")
    driver.tap("enter")
    yield shown(driver, "briefing")
    resume_stage(driver, first, 0.4)
    yield shown(driver, "stage")
    resume_stage(driver, first, 0)
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.wait(1.5, dt=0.1)
    yield shown(driver, "stage-won")
    driver.click("replay")
    yield shown(driver, "stage-replay")
    driver.nav.stage_briefing(pig)
    yield shown(driver, "briefing-rival")
    resume_stage(driver, pig, 0.2)
    yield shown(driver, "stage-rival")
    driver.tap("r")
    yield shown(driver, "ask-give-up")
    driver.nav.stage_briefing(first)
    driver.click("start")
    yield shown(driver, "ask-replace-stage")
    resume_stage(driver, pig, 0)
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.wait(1.5, dt=0.1)
    yield shown(driver, "rival-beaten")
    driver.nav.journey_map(stages.all_stages()[5])
    yield shown(driver, "map-locked")


def _later(driver: Driver) -> Iterator[str]:
    every = stages.all_stages()
    for stage in every[:27]:
        record(driver, MatchRecorder(next(iter(proofs_of(stage).values()))), stage.save_info())
    driver.nav.treasury()
    driver.settle()
    yield shown(driver, "treasury")
    driver.click("tab frame", "ice_palace")
    yield shown(driver, "treasury-frames")
    driver.click("tab tune")
    yield shown(driver, "treasury-tunes")
    driver.nav.achievements()
    yield shown(driver, "achievements")
    driver.nav.journey_map(every[27])
    yield shown(driver, "map-later")
    resume_stage(driver, every[27], 0.4)
    yield shown(driver, "stage-every-gem")
    driver.nav.stage_briefing(every[34])
    yield shown(driver, "briefing-waves")
    resume_stage(driver, every[34], 0.5)
    yield shown(driver, "stage-waves")
    driver.nav.journey_flow.retry(every[22])
    yield shown(driver, "stage-waiting")
    driver.nav.journey_flow.retry(every[7])
    yield shown(driver, "stage-undo")
    for stage, name in ((every[34], "stage-lost"), (every[22], ""), (every[22], "stage-stuck")):
        lost = play_until_lost(Recording(stage.setup)).recording()
        driver.nav.journey_flow.resume(SuspendedGame(lost, stage.save_info()))
        driver.until(lambda: driver.showing == "StageResult", dt=0.1)
        driver.settle()
        if name:
            yield shown(driver, name)
    driver.nav.finale()
    driver.tap(*["enter"] * 8)
    yield shown(driver, "finale-parade")
    driver.tap(*["enter"] * 5)
    yield shown(driver, "finale")


def _daily(driver: Driver) -> Iterator[str]:
    today = date.today()
    for back in (0, 1, 2, 3, 5, 6, 9):
        day = today - timedelta(back)
        setup = WEEK[day.weekday()].setup(day)
        record(
            driver,
            play_until_lost(computer_game_from(setup, 40 + 25 * (back % 4))),
            SaveInfo.default_for(setup, day=day),
        )
    driver.nav.daily()
    yield shown(driver, "daily")
    saturday = date(2027, 1, 2)
    setup = WEEK[saturday.weekday()].setup(saturday)
    driver.nav.game_flow.play(computer_game_from(setup, 40), SaveInfo.default_for(setup, day=saturday))
    driver.until_live()
    yield shown(driver, "daily-play")
    driver.nav.mode_select()
    yield shown(driver, "modes-journey")
    driver.app.change(rival="8")
    driver.nav.lobby()
    yield shown(driver, "lobby-rival")
    versus = play_until_lost(Recording(stages.all_stages()[5].setup)).recording()
    driver.nav.game_flow.play(versus, SaveInfo.default_for(versus.setup))
    driver.until(lambda: driver.showing == "MatchResult", dt=0.1)
    yield shown(driver, "versus-over-rival")


def _options(driver: Driver) -> Iterator[str]:
    driver.nav.workshop()
    yield shown(driver, "workshop")
    driver.nav.mode_select("speed")
    driver.tap("left", "down", "left")
    yield shown(driver, "modes-options")
    driver.nav.mode_select()
    driver.click("versus", "doubles", "join")
    yield shown(driver, "lobby-doubles")
    driver.click("start")
    driver.until_live()
    yield shown(driver, "doubles")
