"""Tour the gauge rules: their explanation, the gauges in play, missing keys and a replay."""

from collections.abc import Iterator
from functools import cache

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.controls.actions import KEYBOARD
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.rules.game import Game
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import GAUGE_COMMANDS, Command, ModeName, SeatSetup, Setup, Skill, VersusRules
from gem_columns.storage.save_info import SaveInfo
from tools.driver import Driver
from tools.tour.steps import resume_game, shown

SOFA = SeatDevices((KEYBOARD, KEYBOARD))


def gauge_setup(rival: Skill | None = Skill.NORMAL) -> Setup:
    return Setup(ModeName.VERSUS, 3, (SeatSetup(), SeatSetup(1, rival)), rules=VersusRules.GAUGE)


class _Saver(ComputerPlayer):
    """A computer player that never spends its gauge."""

    def act(self, game: Game) -> Iterator[Command]:
        return (command for command in super().act(game) if command not in GAUGE_COMMANDS)


@cache
def full_gauge_game() -> Recording:
    """Return a game up to where the first player has a full gauge, stones to remove, and a new piece."""
    recorder = MatchRecorder(Recording(gauge_setup()))
    match, players = recorder.match, {seat: _Saver(Skill.NORMAL) for seat in (0, 1)}
    own, rival = match.games
    assert own.gauge and rival.gauge
    while not (own.gauge.full and own.mode.stones and own.falling):
        assert not match.results, "the round ended first"
        if rival.gauge.charges > 1 and not rival.mode.rows_sent:
            recorder.send(1, Command.ATTACK)
        recorder.play(match.time + 50, players)
    return recorder.recording()


def visit(driver: Driver) -> Iterator[str]:
    app, flow = driver.app, driver.nav.game_flow
    driver.nav.gauge_help()
    yield shown(driver, "gauge-help")
    app.change(left_keys={"cycle_back": "f"})
    flow.new_game(gauge_setup(None), SaveInfo.default_for(gauge_setup(None)), SOFA)
    yield shown(driver, "gauge-intro-sofa-unbound")
    driver.click("controls")
    yield shown(driver, "gauge-bindings")
    driver.tap("escape")
    driver.click("start")
    driver.until_live()
    yield shown(driver, "gauge-sofa-unbound")
    app.toasts.withdraw("spend_unbound_shared")
    resume_game(driver, full_gauge_game(), ranked=False)
    driver.tap("left")
    yield shown(driver, "gauge-full")
    driver.click("defend")
    yield shown(driver, "gauge-defended")
    driver.nav.replay(full_gauge_game())
    yield shown(driver, "gauge-replay")
