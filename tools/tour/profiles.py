"""Profiles: making one, seating one as a guest, backing up, restoring and removing."""

from collections.abc import Iterator

from tools.driver import Driver
from tools.tour.steps import shown

_NAMES = "Maximilianus", "Ruby", "Opal", "Jade", "Beryl", "Garnet", "Coral", "Amber"


def visit(driver: Driver) -> Iterator[str]:
    driver.click("profiles")
    yield shown(driver, "profiles-one")
    driver.click("manage", "restore")
    yield shown(driver, "profile-restore-empty")
    driver.click("back", "back", "new", "done")
    yield shown(driver, "profile-name-needed")
    for name in _NAMES[:2]:
        _create(driver, name)
    yield shown(driver, "title-profile")
    driver.click("profiles")
    yield shown(driver, "profiles")

    driver.nav.lobby()
    driver.click("sofa", "join", "name 1")
    yield shown(driver, "profiles-guest")
    driver.click("profile 2")
    yield shown(driver, "lobby-profile")

    driver.nav.settings("profile")
    driver.click("back_up")
    driver.settle()
    driver.app.toasts.withdraw("backed_up")
    yield shown(driver, "profile-backed-up")
    driver.click("remove")
    yield shown(driver, "ask-remove-profile")
    driver.click("yes")
    yield shown(driver, "profile-removed")
    driver.nav.profile_restore()
    yield shown(driver, "profile-restore")
    driver.click("row 1")
    yield shown(driver, "ask-restore")
    driver.click("yes")
    yield shown(driver, "profile-restored")
    for name in _NAMES[2:]:
        _create(driver, name)
    driver.nav.profile_select()
    driver.tap("pageup")
    yield shown(driver, "profiles-many")


def _create(driver: Driver, name: str) -> None:
    driver.nav.profile_flow.create(name)
    driver.settle()
