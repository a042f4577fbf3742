"""The room and the panels of a match over a pretended network."""

from math import ceil

from gem_columns.graphics import theme
from gem_columns.graphics.theme import AMBER, DIM
from tests.features.online.two_player_network import RandomInput
from tests.views.panels import expected, scenes
from tests.views.panels.expected import SEAT_TINTS, tr
from tests.views.panels.reader import (
    LEFT,
    RIGHT,
    PageReader,
    figurine,
    gold,
    ice,
    icon,
    muted,
    text,
)
from tools.tour.online import INVITATION, on_fake_network


def ping_text(link):
    return text(f"Ping {link.ping} ms", AMBER if link.ping > 1000 else theme.MUTED)


def check_match(driver, connection, banner=None):
    page = PageReader(driver)
    if banner:
        page.panel(RIGHT, banner)
    expected.check_versus(page, driver.session, ("Bora", "Opal"))
    expected.check_steering_buttons(page)
    expected.check_action(page, "pause", "P")
    page.panel(LEFT, expected.legend(page))
    page.panel(LEFT, connection)
    assert [each.value[0] for each in page.take(kinds=("figurine",))] == ["cat", "ox"]
    page.rest()


def check_room(driver, levels, ready, tally, button):
    page = PageReader(driver)
    page.stepper("level", levels[0], "Start level")
    page.stepper("rules", "Classic rules")
    for seat, (name, animal) in enumerate((("Bora", "cat"), ("Opal", "ox"))):
        state = (
            [icon("check", theme.GREEN), text("Ready", theme.GREEN)] if ready[seat] else muted("Not ready")
        )
        shown = figurine(animal, "confident" if ready[seat] else "calm")
        level = seat and f"Start level {levels[1]}"
        page.panel((LEFT, RIGHT)[seat], text(name, SEAT_TINTS[seat]), shown, state, level)
    page.buttons(ready=button, leave="Leave")
    middle = "Matches won", tally, ping_text(driver.view.room.link)
    page.rest("Versus over a network", middle, ice(tr("network.both")), tr("network.about_classic"))


def test_a_guest_stands_on_the_left_in_the_room_and_in_the_match(driver):
    driver.app.change(name="Bora")
    with on_fake_network(driver) as network:
        host = network.player(INVITATION.room, "Opal", 9, lambda: RandomInput(pace=20))
        host.set_figurine("ox")
        driver.wait(0.1)
        scenes.join_room(driver, INVITATION, 2)
        network.lines[-1].delay = 0.05
        driver.wait(3, dt=0.1)
        check_room(driver, (2, 9), (False, False), "0 : 0", "Ready")
        driver.click("level", "ready")
        level, link = driver.view.room.own.level, driver.view.room.link
        check_room(driver, (level, 9), (True, False), "0 : 0", "Not yet")
        driver.wait(0.5, dt=0.1)
        host.offer(9, ready=True)
        driver.until(lambda: driver.showing == "Play", dt=0.1)
        assert [game.level for game in driver.session.match.games] == [level, 9]
        driver.until_live()
        host.online_match.pause(True)
        driver.wait(0.4, dt=0.1)
        left = ceil(host.online_match.own_pause.seconds_left)
        check_match(
            driver, ping_text(link), ("Paused", f"Opal has paused the game.\nPause time left: {left} s")
        )
        host.online_match.pause(False)
        driver.wait(0.4, dt=0.1)
        driver.until_live()
        network.lines[-1].cut(5)
        driver.wait(1.2, dt=0.1)
        check_match(driver, ping_text(link), ("Waiting…", tr("network.late_about")))
        for _ in range(2):
            driver.wait(1.5, dt=0.1)
            left = ceil(link.seconds_left)
            banner = "Reconnecting…", tr("network.interrupted_about", n=left)
            check_match(driver, text(f"Reconnecting {left}", AMBER), banner)
        driver.until(lambda: link.seconds_left is None and driver.session.live, dt=0.1)
        driver.wait(1, dt=0.1)
        while driver.showing == "Play":
            check_match(driver, ping_text(link))
            driver.wait(2.4, dt=0.1)
        host.offer(4, ready=True)
        driver.wait(1, dt=0.1)
        driver.click("room")
        check_room(driver, (level, 4), (False, True), "1 : 0", "Ready")
        network.lines[-1].delay = 0.7
        driver.until(lambda: link.ping > 1000, dt=0.1)
        check_room(driver, (level, 4), (False, True), "1 : 0", "Ready")
        host.close()
        driver.wait(1, dt=0.1)
        page = PageReader(driver)
        page.panel(
            LEFT, text("Bora", SEAT_TINTS[0]), figurine("cat", "calm"), "Not ready", f"Start level {level}"
        )
        page.panel(
            RIGHT, text("Opal", SEAT_TINTS[1]), figurine("ox", "calm", theme.UNWON), "Gone", "Start level 4"
        )
        page.buttons(leave="Leave")
        page.rest("Versus over a network", "Matches won", "1 : 0", ice("The other player has left the room."))


def test_a_host_who_waits_is_shown_the_invitation(driver):
    with on_fake_network(driver):
        driver.click("play", "versus", "network", "host")
        driver.wait(0.3, dt=0.1)
        for copy in ("Copy the invitation", (icon("check"), "Copied")):
            page = PageReader(driver)
            page.stepper("level", 1, "Start level")
            page.panel(LEFT, text(tr("cat.name"), SEAT_TINTS[0]), figurine("cat", "calm"), "Not ready")
            page.buttons(list="Be seen nearby")
            page.panel(RIGHT, icon("globe", DIM), ice("Waiting for the other player…"))
            page.item("share", copy)
            page.buttons(leave="Leave")
            advice = tr("network.hosting", port=INVITATION.port)
            page.rest("Versus over a network", icon("swords", DIM), gold(str(INVITATION)), advice)
            driver.click("share")
