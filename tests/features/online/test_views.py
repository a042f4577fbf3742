"""A window in a network match. Its rival has none, and the network between them is pretended."""

from dataclasses import replace
from unittest.mock import MagicMock

import pytest

from gem_columns.audio import SoundCue
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.transport import sockets
from gem_columns.graphics.theme import BODY, BUTTON
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import ModeName, SeatSetup, Setup
from gem_columns.storage import gamefile
from gem_columns.storage.records.game_result import result_of
from gem_columns.storage.save_info import SaveInfo
from gem_columns.ui.session_observers import GAME_OVER_DELAY_SECONDS
from tests.features.online.two_player_network import RandomInput
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tests.views.steps import buttons
from tools.tour import resume_game
from tools.tour.online import INVITATION, on_fake_network
from tools.tour.records import show_games


@pytest.fixture
def network(driver):
    with on_fake_network(driver) as network:
        yield network


def as_guest(driver, network, delay=0.0, pace=2000):
    """Returns the host, once the match is under way."""
    host = network.player(INVITATION.room, "Opal", 9, lambda: RandomInput(pace=pace))
    host.offer(9, ready=True)
    driver.wait(0.1)
    driver.nav.online_flow.join(INVITATION, 2)
    network.lines[-1].delay = delay
    driver.until(lambda: driver.view.room.rival)
    driver.step()
    driver.tap("enter")
    driver.until(lambda: driver.showing == "Play", dt=0.05)
    driver.until_live()
    return host


def texts(driver):
    return " ".join(text for text, _ in driver.view.page.texts)


def recorded(driver):
    driver.settle()
    return driver.profile.history.summary.replays


def test_the_guest_steers_their_own_well_in_the_next_frame_however_far_the_host_is(driver, network):
    host = as_guest(driver, network, delay=0.25)
    driver.wait(1.5, dt=0.05)
    bottom = driver.game.falling.piece[2]
    driver.press("left")
    driver.step()
    assert Frame(driver).well(0)[-1] == f".{bottom.lower()}...."  # its ghost
    driver.release("left")
    driver.tap("right")
    driver.press("space")
    driver.step()
    assert [game.level for game in driver.session.match.games] == [2, 9]
    assert driver.game.board[2][0] == bottom and not host.online_match.session.match.games[1].placed
    driver.wait(0.6, dt=0.05)
    frame = Frame(driver)
    assert frame.well(0)[-1] == f"..{bottom}..." and frame.says("Opal", BUTTON)
    assert host.online_match.session.match.games[1].board == driver.game.board


def test_a_guest_who_wins_has_the_win_and_the_hosts_very_game_and_can_have_a_rematch(driver, network):
    driver.app.change(name="Bora")
    host = as_guest(driver, network, pace=20)
    session = driver.session
    driver.until(lambda: driver.showing == "MatchResult", dt=0.1)
    assert session.seconds_over > GAME_OVER_DELAY_SECONDS
    assert "Bora wins" in texts(driver) and "Matches won 1 : 0" in texts(driver)
    (result,) = recorded(driver)
    path = driver.profile.history.replay_path(result)
    assert (result.won, result.name, result.start_level, result.ranked) == (True, "Bora", 2, True)
    assert gamefile.read(path).recording == host.ended[0].recording
    file = gamefile.read(path)
    save_info = SaveInfo.from_meta(file.meta, file.recording.setup)
    assert result_of(final_state(file.recording), save_info, file.name, file.meta["ended_at"]) == result
    assert driver.profile.saves.games == {}
    driver.step()
    assert driver.speaker.heard[-1].cue is SoundCue.WIN

    driver.tap("space")  # still playing
    assert not (room := driver.nav.online_flow.room).is_ready(room.own)
    driver.wait(1, dt=0.1)
    driver.tap("enter")
    host.offer(9, ready=True)
    driver.until(lambda: driver.showing == "Play")
    driver.tap("escape")
    driver.click("leave", "yes")
    assert len(recorded(driver)) == 1  # the rematch was left before it began
    driver.nav.open_file(path)
    driver.settle()
    assert [game.level for game in driver.session.match.games] == [2, 9]


def test_the_rivals_pause_hides_both_wells_and_says_who_made_it(driver, network):
    host = as_guest(driver, network)
    driver.tap("space")
    driver.wait(0.5, dt=0.1)
    host.online_match.pause(True)
    driver.wait(0.5, dt=0.1)
    frame = Frame(driver)
    assert (frame.well(0), frame.well(1), frame.says("Paused", BUTTON)) == ([], [], True)
    assert "Opal has paused" in texts(driver)
    host.online_match.pause(False)
    driver.until_live()
    driver.tap("escape")
    driver.click("settings")
    driver.wait(35, dt=0.5)
    assert (host.online_match.rival_paused, host.error_code) == (True, None)
    driver.tap("escape", "escape")
    driver.wait(0.5, dt=0.1)
    assert not host.online_match.rival_paused


def test_a_lost_connection_is_counted_down_and_then_explained(driver, network):
    as_guest(driver, network)
    driver.wait(1, dt=0.1)
    network.lines[-1].cut(99)
    driver.wait(1.5, dt=0.1)
    assert Frame(driver).says("Waiting…", BUTTON)
    driver.wait(9, dt=0.5)
    assert "20 s left" in texts(driver)
    driver.until(lambda: driver.showing == "NetError", dt=0.5)
    (result,) = recorded(driver)
    assert (driver.view.error_code, result.finished, result.ranked) == (NetErrorCode.LOST, False, False)
    assert "The match so far is in your replays" in texts(driver)
    driver.wait(0.8, dt=0.1)
    driver.click("retry")
    assert driver.view.room.own.level == 2


def test_a_disagreement_is_told_and_kept_and_is_no_draw(driver, network):
    host = as_guest(driver, network, pace=50)
    host.online_match.confirmed_match.match.games[0].score += 1
    driver.until(lambda: driver.showing == "NetError", dt=0.05)
    driver.wait(0.5, dt=0.1)
    assert Frame(driver).says("The match was not the same on both computers, so it has been stopped.", BODY)
    assert [(result.finished, result.ranked) for result in recorded(driver)] == [(False, False)]
    show_games(driver)
    assert "No result" in texts(driver) and "Draw" not in texts(driver)


def test_closing_the_window_tells_the_rival_and_suspends_nothing(driver, network, launch):
    host = as_guest(driver, network)
    driver.wait(1, dt=0.1)
    driver = launch()
    network.update(0.1)
    network.update(0.1)
    assert host.tally == (1, 0)
    assert (host.error_code, driver.profile.saves.games) == (NetErrorCode.LEFT, {})
    assert driver.profile.history.summary.versus == {"person": (0, 1)}


def test_no_match_is_left_hanging_behind_the_title_screen(driver, network):
    host = as_guest(driver, network)
    driver.nav.title()
    driver.wait(0.1)
    assert host.error_code is NetErrorCode.LEFT


def test_a_host_whose_guest_goes_waits_for_another_with_the_same_invitation(driver, network):
    driver.nav.online()
    driver.click("host", "share")
    assert driver.nav.sharing_flow.clipboard.read().result() == str(INVITATION)
    for name in ("Opal", "Jun"):
        guest = network.player(INVITATION.room, name, 7, RandomInput)
        driver.wait(0.5, dt=0.05)
        assert f"{name} Not ready Start level 7" in texts(driver)
        guest.close()
        driver.wait(0.5, dt=0.05)
        assert str(INVITATION) in texts(driver)


def test_a_rival_who_leaves_after_a_match_leaves_its_result_on_the_screen(driver, network):
    host = as_guest(driver, network, pace=20)
    driver.until(lambda: driver.showing == "MatchResult", dt=0.1)
    host.close()
    driver.wait(0.5, dt=0.1)
    assert (" wins" in texts(driver), buttons(driver) - {"clip"}) == (True, {"leave", "review", "replay"})


def test_a_host_is_told_of_a_match_that_is_broken_off_and_each_match_is_kept(driver, network):
    driver.nav.online_flow.host()
    driver.wait(0.1)
    guest, room = network.player(INVITATION.room, "Opal", 9, lambda: RandomInput(pace=20)), driver.view.room
    for last in (False, True):
        for player in (guest, room):
            player.offer(9, ready=True)
        driver.until(lambda: driver.showing == "Play" and driver.session.match.time > 500, dt=0.1)
        if last:
            guest.close()  # without resigning
        driver.until(lambda: driver.showing != "Play", dt=0.1)
    assert (driver.showing, sorted(result.finished for result in recorded(driver))) == (
        "NetError",
        [False, True],
    )


def test_a_guest_of_another_version_is_not_told_to_try_again(driver, network, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("gem_columns.features.online.room.__version__", "0.0.1")
        network.player(INVITATION.room, "Opal", 9, RandomInput)
    driver.nav.online_flow.join(INVITATION)
    driver.until(lambda: driver.showing == "NetError")
    assert (driver.view.error_code, buttons(driver)) == (NetErrorCode.VERSION, {"back"})


def test_an_invitation_is_typed_or_pasted_and_a_relay_alone_gets_a_new_room(driver, network):
    driver.nav.online()
    driver.click("invited", "join")
    assert "That is not an invitation" in texts(driver)
    driver.nav.sharing_flow.clipboard.write(f"come to {INVITATION}!")
    driver.click("paste")
    assert driver.view.text == str(INVITATION)
    driver.tap("delete")
    driver.send("on_text", "127.0.0.1:99")
    driver.tap("backspace", "enter")
    assert driver.view.invitation[:2] == ("127.0.0.1", 9) and len(driver.view.invitation.room) == 22
    driver.click("leave", "invited")
    assert driver.view.text == "127.0.0.1:9"


def test_nothing_is_opened_until_the_player_chooses_and_off_refuses_each_choice(driver, monkeypatch):
    monkeypatch.setattr(sockets, "socket", layer := MagicMock())
    driver.nav.online()
    driver.click("invited", "back")
    driver.wait(2, dt=0.1)
    monkeypatch.setenv(sockets.NETWORK_VARIABLE, "off")
    for choose in ("host", "look"):
        driver.click(choose)
        assert driver.view.error_code is NetErrorCode.FORBIDDEN
        driver.click("back")
    driver.nav.online_flow.join(Invitation("127.0.0.1", 9, "room"))
    assert (driver.view.error_code, layer.mock_calls) == (NetErrorCode.FORBIDDEN, [])


def test_a_busy_port_offers_another(driver):
    with sockets.listen(sockets.LOOPBACK, 0) as taken:
        driver.nav.online_flow.host(port := taken.getsockname()[1])
        assert driver.view.error_code is NetErrorCode.PORT_BUSY
        driver.tap("enter")
        assert driver.view.invitation.port != port


def test_a_row_in_the_air_is_shown_in_amber_where_it_will_land(driver):
    setup = Setup(ModeName.VERSUS, seats=(SeatSetup(), SeatSetup()), row_delay=600)
    resume_game(driver, replace(recording(), setup=setup))
    driver.game.mode.flying = (driver.game.time + 500,)
    driver.step()
    (red, green, blue), above = Frame(driver).colour(1, 1), Frame(driver).colour(1, 2)
    assert red > green > blue and green > above[1] + 30
    driver.wait(0.6)
    red, green, blue = Frame(driver).colour(1, 1)
    assert (driver.game.mode.incoming, red > blue > green) == (1, True)
