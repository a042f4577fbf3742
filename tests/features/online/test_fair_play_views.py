"""Who gets in, pauses, forfeits and focus, as a window shows them."""

import shutil
from contextlib import closing

import pytest

from gem_columns.audio import SoundCue
from gem_columns.features.online import messages
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.graphics.theme import BODY, BUTTON, TITLE, VALUE
from gem_columns.rules.setup import VersusRules
from gem_columns.storage.profile import Profile
from tests.features.online.test_views import as_guest, recorded, texts
from tests.features.online.two_player_network import RandomInput
from tests.views.frame_reader import Frame
from tests.views.steps import buttons
from tools.tour.online import INVITATION, nearby_guest, on_fake_network
from tools.tour.records import show_games


@pytest.fixture
def network(driver):
    with on_fake_network(driver, (INVITATION.host, "10.8.0.2")) as network:
        yield network


def host(driver):
    driver.app.change(name="Bora")
    driver.nav.online()
    driver.click("host")
    driver.wait(0.3, dt=0.1)


def answer(driver, how):
    driver.wait(0.3, dt=0.1)
    driver.click(next(name for name in buttons(driver) if name.startswith(how)))
    driver.wait(0.5, dt=0.1)


def cues(driver):
    return [sound.cue for sound in driver.speaker.heard]


def test_nothing_is_announced_until_the_host_asks_and_never_the_secret(driver, network):
    host(driver)
    driver.wait(3, dt=0.1)
    assert network.beacons == []
    driver.click("list")
    driver.wait(1.5, dt=0.1)
    assert [messages.decode(beacon).name for beacon in network.beacons] == ["Bora", "Bora"]
    assert INVITATION.room[3:19].encode() not in network.beacons[0]
    driver.click("list")
    driver.wait(3, dt=0.1)
    driver.click("leave")
    assert (len(network.beacons), network.lines[0]._closed) == (2, True)


def test_the_host_refuses_one_nearby_guest_and_admits_another_by_name(driver, network):
    host(driver)
    driver.click("list")
    stranger, friend = nearby_guest(network, "Stranger"), nearby_guest(network, "Opal")
    driver.wait(0.5, dt=0.1)
    driver.tap("enter")  # which must not fall on "Let in"
    frame = Frame(driver)
    assert frame.says("Stranger", BUTTON) and frame.says("asks to join", BODY) and not stranger.rival
    answer(driver, "refuse")
    answer(driver, "admit")
    assert (stranger.error_code, friend.rival.name) == (NetErrorCode.NOT_ADMITTED, "Bora")
    network.beacons.clear()
    driver.wait(2, dt=0.1)
    assert (driver.view.room.rival.name, network.beacons) == ("Opal", [])


@pytest.mark.parametrize("on_a_relay", [False, True])
def test_a_removed_guest_is_told_and_their_invitation_no_longer_leads_to_the_host(
    driver, network, on_a_relay
):
    driver.nav.online_flow.join(INVITATION._replace(room="")) if on_a_relay else host(driver)
    old = driver.view.invitation
    guest = network.player(old.room, "Opal", 1, RandomInput)
    driver.wait(0.5, dt=0.1)
    driver.click("remove", "yes")
    again = network.player(old.room, "Opal", 1, RandomInput)
    driver.wait(1, dt=0.1)
    assert (guest.error_code, again.rival, driver.view.room.rival) == (NetErrorCode.REMOVED, None, None)
    network.player(driver.view.invitation.room, "Jun", 1, RandomInput)
    driver.until(lambda: driver.view.room.rival, 2)


def test_a_host_on_two_networks_chooses_the_address_to_send(driver, network):
    host(driver)
    driver.click("address", "share")
    assert driver.nav.sharing_flow.clipboard.read().result() == str(INVITATION._replace(host="10.8.0.2"))


def test_a_copy_that_fails_does_not_say_copied(driver, network, monkeypatch):
    host(driver)
    monkeypatch.setattr(driver.nav.sharing_flow.clipboard, "write", lambda _: False)
    driver.click("share")
    assert ("Copied" in texts(driver), driver.app.toasts.queue[0].key) == (False, "copy_failed")


def test_on_a_mac_a_lonely_host_is_pointed_to_the_permission(driver, network, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    host(driver)
    assert "Local Network" in texts(driver) and "firewall" not in texts(driver)


def test_a_minimised_host_hears_a_guest_come_and_no_match_starts_until_they_are_back(driver, network):
    driver.app.change(mute_unfocused=True)
    host(driver)
    driver.send("on_deactivate")
    driver.send("on_hide")
    driver.speaker.heard.clear()
    guest = network.player(INVITATION.room, "Opal", 1, RandomInput)
    driver.wait(0.5, dt=0.1)
    assert (cues(driver), driver.window._period < 0.1) == ([SoundCue.MEDAL], True)
    for player in (guest, driver.view.room):
        player.offer(1, ready=True)
    driver.wait(2, dt=0.1)
    assert (driver.showing, guest.rival.away, cues(driver)[-1]) == ("OnlineRoom", True, SoundCue.HINT)
    driver.send("on_show")
    driver.send("on_activate")
    driver.until(lambda: driver.showing == "Play", 2)


def test_a_match_that_begins_just_as_the_focus_goes_begins_paused(driver, network):
    rival = network.player(INVITATION.room, "Opal", 9, RandomInput)
    rival.offer(9, ready=True)
    driver.wait(0.1)
    driver.nav.online_flow.join(INVITATION)
    network.lines[-1].delay = 0.2
    driver.until(lambda: driver.view.room.rival)
    driver.click("ready")
    driver.until(lambda: rival.online_match)
    driver.send("on_deactivate")
    driver.wait(4, dt=0.1)
    assert (driver.showing, rival.online_match.session.match.time) == ("Pause", 0)


def test_a_pause_is_counted_down_and_ends_by_itself_and_then_the_match_cannot_be_held_up(driver, network):
    rival = as_guest(driver, network).online_match
    driver.tap("escape")
    driver.wait(10, dt=0.5)
    assert Frame(driver).says("Pause time left: 50 s", VALUE)
    driver.click("settings")
    driver.until(lambda: driver.showing == "Play", 51, dt=0.25)
    assert cues(driver).count(SoundCue.TICK) == 5
    driver.until_live()
    driver.send("on_deactivate")
    assert driver.showing == "Play"
    driver.send("on_activate")
    driver.tap("escape")
    before = rival.session.match.time
    driver.wait(3, dt=0.05)
    assert Frame(driver).says("No pause time left", TITLE) and rival.session.match.time > before + 2000


def test_a_key_held_through_ones_own_pause_works_afterwards(driver, network):
    as_guest(driver, network)
    driver.press("right")
    driver.tap("escape")
    driver.wait(0.3, dt=0.1)
    driver.tap("escape")
    driver.until_live()
    driver.wait(0.3)
    assert driver.game.falling.column == 6


def recent_games(driver):
    recorded(driver)
    show_games(driver)
    return texts(driver)


def test_a_rival_who_leaves_forfeits_and_is_named_in_the_records_and_the_replay(driver, network):
    driver.app.change(name="Bora")
    rival = as_guest(driver, network)
    driver.wait(1, dt=0.1)
    rival.leave()
    driver.wait(0.5, dt=0.1)
    assert Frame(driver).says("Bora wins by forfeit", TITLE)
    assert SoundCue.WIN in cues(driver)
    assert "Opal Rival left" in recent_games(driver)
    assert driver.profile.history.summary.versus == {"person": (1, 1)}
    driver.click("row 0", "watch")
    driver.settle()
    driver.wait(0.3)  # the replay may have opened in that very frame, and its page fades in
    assert Frame(driver).says("Opal", BUTTON)


def test_leaving_is_a_loss_in_the_records_and_a_win_for_the_rival(driver, network):
    rival = as_guest(driver, network)
    driver.wait(1, dt=0.1)
    driver.tap("escape")
    driver.click("leave", "yes")
    driver.wait(0.5, dt=0.1)
    assert "Opal Gave up" in recent_games(driver)
    assert (recorded(driver)[0].won, rival.tally) == (False, (1, 0))


def test_a_killed_program_keeps_its_replay_and_its_rival_can_wait_for_it(driver, network, tmp_path):
    rival = as_guest(driver, network)
    for _ in range(2):
        driver.place(1, 0)
        driver.wait(0.8, dt=0.1)
    driver.settle()
    with closing(Profile(shutil.copytree(driver.profile.folder.path, tmp_path / "as killed"))) as restarted:
        (result,) = restarted.history.summary.replays
        assert (result.placed, result.won, result.rival_name, restarted.saves.games) == (2, False, "Opal", {})
    network.lines[0].kill()
    network.players.remove(rival)
    back = network.player(INVITATION.room, "Opal", 9, RandomInput)
    network.lines[-1].address = network.lines[0].address
    driver.wait(1.5, dt=0.1)
    assert (back.error_code, "wins by forfeit" in texts(driver)) == (None, True)
    driver.click("reopen")
    driver.until(lambda: back.rival, 2)


def test_a_rival_who_leaves_before_seeing_a_move_leaves_no_forfeit_for_the_next_launch(
    driver, network, launch
):
    rival = as_guest(driver, network, delay=0.3)
    seen_here = driver.nav.online_flow.room.online_match.confirmed_match.run
    driver.tap("space")
    driver.wait(0.2)
    rival.leave()
    driver.wait(0.5)
    assert seen_here.locks and not rival.ended[0].recording.duration
    assert not recorded(launch())


def test_a_match_that_never_began_is_not_said_to_be_in_the_replays(driver, network):
    rival = network.player(INVITATION.room, "Opal", 9, RandomInput)
    rival.offer(9, ready=True)
    driver.nav.online_flow.join(INVITATION)
    driver.until(lambda: driver.view.room.rival)
    driver.click("ready")
    driver.until(lambda: driver.showing == "Play")
    rival.leave()
    driver.wait(0.5, dt=0.1)
    assert ("has left" in texts(driver), "replays" in texts(driver)) == (True, False)
    assert not recorded(driver)


def test_a_second_copy_of_the_game_launched_during_a_match_does_not_forfeit_it(driver, network):
    rival = as_guest(driver, network)
    driver.place(1, 0)
    driver.wait(1.5, dt=0.1)
    driver.settle()
    Profile(driver.profile.folder.path).close()
    rival.leave()
    driver.wait(0.5, dt=0.1)
    assert [result.won for result in recorded(driver)] == [True]
    assert driver.profile.history.summary.versus == {"person": (1, 1)}
    assert len(list(driver.profile.folder.path.glob("replays/*.json"))) == 1


def test_going_back_to_a_running_match_counts_nothing_down(driver, network):
    as_guest(driver, network)
    driver.nav.online_flow.room.online_match.own_pause.seconds_left = 0
    driver.wait(0.5, dt=0.1)
    driver.tap("escape")
    driver.wait(0.5, dt=0.1)
    driver.speaker.heard.clear()
    driver.press("down")
    driver.click("no")
    driver.wait(0.2)
    assert (driver.game.soft, {SoundCue.COUNT, SoundCue.GO} & set(cues(driver))) == (True, set())


def test_the_rivals_rules_are_shown_accepted_and_explained_before_a_gauge_match(driver, network):
    rival = network.player(INVITATION.room, "", 9, RandomInput)
    rival.choose_rules(VersusRules.GAUGE)
    rival.set_figurine("tiger")
    driver.nav.online_flow.join(INVITATION)
    driver.wait(0.5, dt=0.1)
    assert Frame(driver).says("Your rival wants: Gauge rules", BODY) and "Lord Stripe" in texts(driver)
    driver.click("ready")
    driver.wait(0.5, dt=0.1)
    rival.offer(9, ready=True)
    driver.click("ready")
    assert driver.showing == "GaugeIntro"
    driver.click("start")
    driver.until(lambda: driver.showing == "Play", 3)
    assert driver.session.match.setup.rules is VersusRules.GAUGE


def test_the_results_lead_to_a_replay_which_no_rematch_interrupts_and_new_terms_to_the_room(driver, network):
    rival = as_guest(driver, network, pace=20)
    driver.until(lambda: driver.showing == "MatchResult", dt=0.1)
    driver.wait(1, dt=0.1)
    driver.click("ready", "replay")
    driver.wait(0.5, dt=0.1)
    rival.offer(9, ready=True)
    driver.wait(2, dt=0.1)
    assert (driver.showing, [game.level for game in driver.session.match.games]) == ("Replay", [2, 9])
    rival.offer(3, ready=True)
    driver.wait(0.5, dt=0.1)
    driver.click("back")
    driver.wait(1, dt=0.1)
    assert "has changed their level" in texts(driver) and "ready" not in buttons(driver)
    driver.click("room", "ready")
    driver.until(lambda: driver.showing == "Play", 3)
    assert [game.level for game in driver.session.match.games] == [2, 3]
