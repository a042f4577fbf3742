import pytest

from gem_columns.controls.pads import Pads
from tools.fake_pad import FakePad


class Log(list):
    def control_changed(self, control, down):
        self.append(("+" if down else "-") + control.name)

    def pad_lost(self, device):
        self.append(f"lost {device.number}")


@pytest.fixture
def rig():
    log, pad = Log(), FakePad()
    pads = Pads(log)
    pads.plug_in(pad.controller)
    return log, pad, pads


def test_the_stick_has_a_dead_zone_with_hysteresis(rig):
    log, pad, _ = rig
    for x in (0.3, 0.5, 0.6, 0.5, 0.6, 0.4, 0.3, 0.5):
        pad.tilt(x, 0)
    assert log == ["+right", "-right"]


def test_a_sloppy_diagonal_is_never_up(rig):
    log, pad, _ = rig
    for tilt in ((0.7, 0.1), (0.7, 0.6), (0.65, 0.75), (0.9, 0.2), (0, 0)):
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
    pads = Pads(Log())
    pads.start()
    assert pads.connected == {}


def test_looking_for_unknown_pads_leaves_a_working_one_working(rig, monkeypatch):
    log, pad, pads = rig
    devices = [pad]
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("pyglet.input.get_devices", lambda: devices)
    assert not pads.any_unrecognised()
    devices.append(FakePad())
    assert pads.any_unrecognised()
    pad.tap("a")
    assert log == ["+a", "-a"]
