"""Tour a network match, on a fake network, and all that can go wrong with one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from unittest.mock import Mock, patch

from gem_columns.brain.computer import ComputerPlayer
from gem_columns.features.online import flow, messages
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.invitation import PORT, Invitation, new_room
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.transport import discovery, hosting
from gem_columns.features.online.transport.discovery import NearbyGame
from gem_columns.rules.setup import Skill
from gem_columns.ui.page import NavLink
from tools.driver import Driver
from tools.fake_network import FakeNetwork
from tools.tour.steps import shown

INVITATION = Invitation("192.168.0.12", PORT, "gc0k7mq2xw9ftr4bn6hg5p")


@contextmanager
def on_fake_network(driver: Driver, addresses: Sequence[str] = (INVITATION.host,)) -> Iterator[FakeNetwork]:
    """Replace the window's sockets with a fake network, whose time passes with the driver's frames."""
    network, step = FakeNetwork(), driver.step

    def step_both(dt: float = 1 / 60, *, draw: bool = False) -> None:
        network.update(dt)
        step(dt, draw=draw)

    rooms = chain([INVITATION.room], iter(new_room, None))
    finder = Mock(return_value=Mock(games=()))
    with (
        patch.multiple(flow, Connection=network.line, LanGameFinder=finder),
        patch.multiple(
            hosting,
            Relay=network.relay,
            new_room=lambda: next(rooms),
            sockets=Mock(own_addresses=lambda: list(addresses)),
        ),
        patch.object(discovery, "sockets", Mock(announce=lambda data, _: network.beacons.append(data))),
        patch.object(driver, "step", step_both),
    ):
        yield network


def nearby_guest(network: FakeNetwork, name: str) -> OnlineRoom:
    """Add a player who has heard the window's latest beacon, and asks to join."""
    beacon = messages.decode(network.beacons[-1])
    assert isinstance(beacon, messages.DiscoveryBeacon)
    request = NearbyGame(beacon.name, INVITATION.host, beacon.port, beacon.listing).request_from(name)
    return network.player(request.room, name, 5, lambda: ComputerPlayer(Skill.NORMAL))


def visit(driver: Driver) -> Iterator[str]:
    with on_fake_network(driver, (INVITATION.host, "10.8.0.2")) as network:
        yield from _menus(driver)
        yield from _admission(driver, network)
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
    games = NearbyGame("Opal", INVITATION.host, PORT, "a"), NearbyGame("", "192.168.0.7", PORT, "b")
    with patch.object(type(driver.nav.online_flow), "nearby", games):
        yield shown(driver, "network-found")
        driver.click("game a")
        yield shown(driver, "network-asking")
        driver.click("leave")
    driver.click("invited", "paste")
    yield shown(driver, "network-invitation-empty")
    driver.view.pasted(str(INVITATION))
    yield shown(driver, "network-invitation")
    driver.click("back", "host")
    yield shown(driver, "network-hosting")


def _admission(driver: Driver, network: FakeNetwork) -> Iterator[str]:
    driver.click("list")
    yield shown(driver, "network-listed")
    nearby_guest(network, "Opal")
    yield shown(driver, "network-request")
    driver.click(next(item.name for item in driver.view.page.items if item.name.startswith("admit")))
    driver.wait(0.5, dt=0.05)
    driver.click("remove")
    yield shown(driver, "network-ask-remove")
    driver.click("no")


def _match(driver: Driver, network: FakeNetwork) -> Iterator[str]:
    rival = network.players[-1]
    rival.offer(5, ready=True)
    driver.wait(2, dt=0.05)
    yield shown(driver, "network-room")
    driver.click("rules")
    yield shown(driver, "network-other-rules")
    driver.click("rules")
    driver.wait(0.5, dt=0.05)
    rival.offer(5, ready=True)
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
    driver.wait(0.5, dt=0.1)
    yield shown(driver, "network-result")
    driver.wait(1, dt=0.1)
    driver.click("ready")
    driver.until(lambda: driver.showing == "Play" and driver.session.match.time > 500, dt=0.1)
    driver.tap("escape")
    driver.until(lambda: driver.showing == "Play", 70, dt=0.5)
    driver.tap("escape")
    yield shown(driver, "network-no-pause-left")
    rival.leave()
    yield shown(driver, "network-forfeit")
