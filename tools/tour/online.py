"""Tour a network match, on a fake network, and all that can go wrong with one."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import Mock, patch

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.invitation import PORT, Invitation
from gem_columns.rules.setup import Skill
from gem_columns.ui.page import NavLink
from tools.driver import Driver
from tools.fake_network import FakeNetwork
from tools.tour.steps import shown

INVITATION = Invitation("192.168.0.12", PORT, "k7mq2xw9ftr4bn6h")


@contextmanager
def on_fake_network(driver: Driver) -> Iterator[FakeNetwork]:
    """Replace the window's sockets with a fake network, whose time passes with the driver's frames."""
    network, step = FakeNetwork(), driver.step

    def step_both(dt: float = 1 / 60, *, draw: bool = False) -> None:
        network.update(dt)
        step(dt, draw=draw)

    hosting = Mock(return_value=Mock(invitation=INVITATION, local_invitation=INVITATION))
    finder = Mock(return_value=Mock(games=()))
    with (
        patch.multiple(
            "gem_columns.features.online.flow",
            Connection=network.line,
            HostedGame=hosting,
            LanGameFinder=finder,
        ),
        patch.object(driver, "step", step_both),
    ):
        yield network


def visit(driver: Driver) -> Iterator[str]:
    with on_fake_network(driver) as network:
        yield from _menus(driver)
        yield from _match(driver, network)
    yield from _errors(driver)


def _errors(driver: Driver) -> Iterator[str]:
    title = driver.nav.title
    for error_code in NetErrorCode:
        in_match = error_code in (
            NetErrorCode.LEFT,
            NetErrorCode.LOST,
            NetErrorCode.NONSENSE,
            NetErrorCode.DISAGREED,
        )
        own_port = error_code in (NetErrorCode.PORT_BUSY, NetErrorCode.CANNOT_LISTEN)
        address = f"TCP {PORT}" if own_port else INVITATION.address
        label = "network.reopen" if in_match else "network.other_port" if own_port else "network.retry"
        driver.nav.online_error(error_code, address, NavLink(label, title), "1.2.0", in_match)
        yield shown(driver, f"network-trouble-{error_code}")


def _menus(driver: Driver) -> Iterator[str]:
    driver.nav.online()
    yield shown(driver, "network")
    driver.click("look")
    yield shown(driver, "network-looking")
    games = (("Opal", INVITATION), ("", INVITATION._replace(host="192.168.0.7", room="other")))
    with patch.object(type(driver.nav.online_flow), "nearby", games):
        yield shown(driver, "network-found")
    driver.click("invited", "paste")
    yield shown(driver, "network-invitation-empty")
    driver.view.pasted(str(INVITATION))
    yield shown(driver, "network-invitation")
    driver.click("back", "host")
    yield shown(driver, "network-hosting")


def _match(driver: Driver, network: FakeNetwork) -> Iterator[str]:
    rival = network.player(INVITATION.room, "Opal", 5, lambda: ComputerPlayer(Skill.NORMAL))
    rival.offer(5, ready=True)
    driver.wait(2, dt=0.05)
    yield shown(driver, "network-room")
    driver.click("ready")
    driver.until(lambda: driver.showing == "Play")
    driver.until_live()
    driver.wait(3, dt=0.1)
    assert rival.online_match
    yield shown(driver, "network-play")
    rival.online_match.pause(True)
    yield shown(driver, "network-rival-paused")
    rival.online_match.pause(False)
    driver.tap("escape")
    yield shown(driver, "network-pause")
    driver.click("leave")
    yield shown(driver, "network-ask-leave")
    driver.click("no", "resume")
    driver.until_live()
    network.lines[0].cut(6)
    driver.wait(1, dt=0.1)
    yield shown(driver, "network-late")
    driver.wait(2, dt=0.1)
    yield shown(driver, "network-reconnecting")
    while driver.showing == "Play":
        driver.tap("space")
        driver.wait(0.2, dt=0.1)
    rival.offer(5, ready=True)
    yield shown(driver, "network-result")
    rival.close()
    yield shown(driver, "network-result-alone")
