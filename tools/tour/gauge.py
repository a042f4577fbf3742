"""Tour the gauge rules: their explanation, the gauges in play, missing keys and a replay."""

from collections.abc import Iterator

from gem_columns.controls.actions import KEYBOARD
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.storage.save_info import SaveInfo
from tools.driver import Driver
from tools.gauge_games import full_gauge_game, gauge_setup
from tools.tour.steps import resume_game, shown

SOFA = SeatDevices((KEYBOARD, KEYBOARD))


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
