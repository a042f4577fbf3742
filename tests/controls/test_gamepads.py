from math import cos, radians, sin

import pytest

from gem_columns.controls.gamepads import GamepadManager
from tools.fake_pad import FakePad


class Log(list):
    def control_changed(self, control, down):
        self.append(("+" if down else "-") + control.name)

    def pad_lost(self, device):
        self.append(f"lost {device.number}")


@pytest.fixture
def rig():
    log, pad = Log(), FakePad()
    pads = GamepadManager(log)
    pads.plug_in(pad.controller)
    return log, pad, pads


def test_the_stick_has_a_dead_zone_with_hysteresis(rig):
    log, pad, _ = rig
    for x in (0.3, 0.5, 0.6, 0.5, 0.6, 0.4, 0.3, 0.5):
        pad.tilt(x, 0)
    assert log == ["+right", "-right"]


def test_a_sloppy_diagonal_is_never_up(rig):
    log, pad, _ = rig
    for tilt in ((0.7, 0.1), (0.7, 0.6), (0.65, 0.75), (0.9, 0.2), (0.7, 0.7), (0, 0)):
        pad.tilt(*tilt)
    pad.set("left", True)
    pad.tap("up")
    assert log == ["+right", "-right", "+left"]


def test_the_stick_and_the_dpad_together_are_one_press(rig):
    log, pad, _ = rig
    pad.set("down", True)
    pad.tilt(0, -1)
    pad.set("down", False)
    assert log == ["+down"]


def test_a_pad_put_back_has_its_old_number_and_speaks_once(rig):
    log, pad, pads = rig
    pads.plug_in(FakePad().controller)
    pad.set("down", True)
    pads.unplug(pad.controller)
    pad.set("down", False)
    pads.plug_in(pad.controller)
    pads.plug_in(pad.controller)
    pad.tap("a")
    assert log == ["+down", "-down", "lost 0", "+a", "-a"]
    assert sorted(device.number for device in pads.connected) == [0, 1]


def test_with_no_pad_support_there_are_simply_no_pads(monkeypatch):
    def unsupported():
        raise FileNotFoundError("/dev/input")

    monkeypatch.setattr("pyglet.input.ControllerManager", unsupported)
    pads = GamepadManager(Log())
    pads.start()
    assert pads.connected == {}


@pytest.mark.parametrize(
    "thumb",
    ["+left +up -left -up", "+up +left -up -left", "+left +up -up -left", "+left -left +up -up"],
    ids=["off by way of up", "on by way of up", "in mid-slide", "rocking past it"],
)
def test_brushing_the_dpads_up_while_moving_sideways_is_not_up(rig, thumb):
    log, pad, pads = rig
    for change in thumb.split():
        pad.set(change[1:], change[0] == "+")
        pads.update(1 / 60)
    assert log == ["+left", "-left"]


def test_up_that_is_meant_counts_within_two_frames_however_short_the_tap(rig):
    log, pad, pads = rig
    pad.tap("left")
    pads.update(0.05)
    pad.tap("up")
    pad.set("up", True)
    pads.update(2 / 60)
    assert log == ["+left", "-left", "+up", "-up", "+up"]


def test_the_stick_does_something_at_every_angle_and_is_up_only_near_the_top(rig):
    log, pad, _ = rig
    for degrees in range(2, 360, 5):
        for reach in (*range(100), *range(100, -1, -1)):
            pad.tilt(reach / 100 * cos(radians(degrees)), reach / 100 * sin(radians(degrees)))
    presses = [entry[1:] for entry in log if entry[0] == "+"]
    assert presses == ["right"] * 12 + ["up"] * 12 + ["left"] * 21 + ["down"] * 18 + ["right"] * 9


def swapped(first, second):
    """Return a manager to which two pads have come back in the other order."""
    pads, both = GamepadManager(Log()), [FakePad(*first), FakePad(*second)]
    for change in (pads.plug_in, pads.unplug):
        for pad in both:
            change(pad.controller)
    both = [FakePad(*first), FakePad(*second)]
    for pad in reversed(both):
        pads.plug_in(pad.controller)
    return pads, both


@pytest.mark.parametrize(
    "pair", [(["first"], ["second"]), ([], ["", "PS4 Controller"])], ids=["by serial number", "by model"]
)
def test_two_pads_that_come_back_in_the_other_order_keep_their_numbers(pair):
    pads, both = swapped(*pair)
    assert [pads.connected[device].controller.device for device in sorted(pads.identified)] == both


def test_two_pads_that_nothing_tells_apart_are_both_in_doubt():
    pads, _ = swapped([], [])
    assert (len(pads.connected), pads.identified) == (2, set())


@pytest.mark.parametrize(
    ("old", "new"), [("right", "left"), ("left", "right"), ("down", "up"), ("up", "down")]
)
def test_the_dpad_can_change_sides_within_one_report(rig, old, new):
    log, pad, pads = rig
    for held in (old, new):
        for name in ("up", "down", "left", "right"):  # the order in which pyglet reads XInput's buttons
            pad.set(name, name == held)
        pads.update(0.1)
    assert log == [f"+{old}", f"-{old}", f"+{new}"]
