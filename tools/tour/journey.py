"""The tour of the Journey, the daily challenge, and what they earn."""

from collections.abc import Iterator
from datetime import date, timedelta

from gem_columns.progress.daily import WEEK
from gem_columns.rules.recording import Recording
from gem_columns.rules.run import Run
from gem_columns.storage import stages
from gem_columns.storage.results import Filing
from gem_columns.storage.stages import Stage
from gem_columns.storage.suspended import Suspended
from tools.driver import Driver
from tools.games import lost, played_from
from tools.stages.proofs import proofs_of
from tools.tour.steps import shown


def visit(driver: Driver) -> Iterator[str]:
    for part in (_first_steps, _later, _daily, _options):
        yield from part(driver)


def record(driver: Driver, run: Run, filing: Filing) -> None:
    driver.profile.saves.finish(Suspended(run.recording(), filing), run.match)


def take_up_stage(driver: Driver, stage: Stage, before_end: float) -> None:
    """Carry on with a proof of the stage, from this share of its length before its end."""
    proof = next(iter(proofs_of(stage).values()))
    moment = proof.inputs[min(-1, -round(before_end * len(proof.inputs)))].time + 1
    driver.go.journey.resume(Suspended(proof.before(moment), stage.filing()))
    driver.session.countdown = 0


def _first_steps(driver: Driver) -> Iterator[str]:
    first, _, pig, *_ = stages.all_stages()
    driver.go.map()
    yield shown(driver, "map")
    driver.tap("enter")
    yield shown(driver, "briefing")
    take_up_stage(driver, first, 0.4)
    yield shown(driver, "stage")
    take_up_stage(driver, first, 0)
    driver.until(lambda: driver.showing == "Verdict", dt=0.1)
    driver.wait(1.5, dt=0.1)
    yield shown(driver, "stage-won")
    driver.click("replay")
    yield shown(driver, "stage-replay")
    driver.go.journey.briefing(pig)
    yield shown(driver, "briefing-rival")
    take_up_stage(driver, pig, 0.2)
    yield shown(driver, "stage-rival")
    driver.tap("r")
    yield shown(driver, "ask-give-up")
    driver.go.journey.briefing(first)
    driver.click("start")
    yield shown(driver, "ask-replace-stage")
    take_up_stage(driver, pig, 0)
    driver.until(lambda: driver.showing == "Verdict", dt=0.1)
    driver.wait(1.5, dt=0.1)
    yield shown(driver, "rival-beaten")
    driver.go.journey.map(stages.all_stages()[5])
    yield shown(driver, "map-locked")


def _later(driver: Driver) -> Iterator[str]:
    every = stages.all_stages()
    for stage in every[:27]:
        record(driver, Run(next(iter(proofs_of(stage).values()))), stage.filing())
    driver.go.journey.treasury()
    driver.settle()
    driver.click("desert frame")
    yield shown(driver, "treasury")
    driver.click("desert frame")
    for leaf in range(3):
        driver.go.achievements() if leaf == 0 else driver.tap("right")
        yield shown(driver, f"achievements-{leaf + 1}")
    driver.go.journey.map(every[27])
    yield shown(driver, "map-later")
    take_up_stage(driver, every[27], 0.4)
    yield shown(driver, "stage-every-gem")
    driver.go.journey.briefing(every[34])
    yield shown(driver, "briefing-waves")
    take_up_stage(driver, every[34], 0.5)
    yield shown(driver, "stage-waves")
    driver.go.journey.resume(Suspended(lost(Recording(every[34].setup)).recording(), every[34].filing()))
    driver.until(lambda: driver.showing == "Verdict", dt=0.1)
    yield shown(driver, "stage-lost")
    driver.go.journey.finale()
    driver.tap(*["enter"] * 8)
    yield shown(driver, "finale-parade")
    driver.tap(*["enter"] * 5)
    yield shown(driver, "finale")


def _daily(driver: Driver) -> Iterator[str]:
    today = date.today()
    for back in (0, 1, 2, 3, 5, 6, 9):
        day = today - timedelta(back)
        setup = WEEK[day.weekday()].setup(day)
        record(driver, lost(played_from(setup, 40 + 25 * (back % 4))), Filing.usual(setup, day=day))
    driver.go.daily()
    yield shown(driver, "daily")
    saturday = date(2027, 1, 2)
    setup = WEEK[saturday.weekday()].setup(saturday)
    driver.go.playing.play(played_from(setup, 40), Filing.usual(setup, day=saturday))
    driver.until_live()
    yield shown(driver, "daily-play")
    driver.go.modes()
    yield shown(driver, "modes-journey")
    driver.ui.change(rival="8")
    driver.go.lobby()
    yield shown(driver, "lobby-rival")
    duel = lost(Recording(stages.all_stages()[5].setup)).recording()
    driver.go.playing.play(duel, Filing.usual(duel.setup))
    driver.until(lambda: driver.showing == "Results", dt=0.1)
    yield shown(driver, "versus-over-rival")


def _options(driver: Driver) -> Iterator[str]:
    driver.go.workshop()
    yield shown(driver, "workshop")
    driver.go.options()
    driver.tap("left", "down", "left")
    yield shown(driver, "options")
    driver.go.modes()
    driver.click("doubles", "join")
    yield shown(driver, "lobby-doubles")
    driver.click("start")
    driver.until_live()
    yield shown(driver, "doubles")
