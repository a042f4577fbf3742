"""The game's window and pyglet's evdev classes, over devices that are not in /dev."""

import sys
from types import SimpleNamespace

import pytest

from gem_columns.controls.pad_mappings import CONFIG_VARIABLE

if sys.platform != "linux":
    pytest.skip("evdev is Linux's", allow_module_level=True)

import tools.fake_pad  # noqa: F401, I001  (lets pyglet.input load with no screen)
from pyglet.input import controller_db
from pyglet.input.linux import evdev

KEY_RECORD = 167
JOYSTICK = range(evdev.BTN_JOYSTICK, evdev.BTN_JOYSTICK + 16)
GAMEPAD = range(evdev.BTN_GAMEPAD, evdev.BTN_GAMEPAD + 15)
UNLISTED, UNLISTED_GUID = (3, 0xAAAA, 0xBBBB, 1), "03000000aaaa0000bbbb000001000000"
DUALSHOCK, DUALSHOCK_GUID = (3, 0x054C, 0x09CC, 0x8111), "030000004c050000cc09000011810000"


class Node(evdev.EvdevDevice):
    def __init__(self, identity, buttons):
        self._id = SimpleNamespace(
            **dict(zip(("bustype", "vendor", "product", "version"), identity, strict=True))
        )
        self.keys = {code: evdev._create_control(None, evdev.EV_KEY, code) for code in buttons}
        self.axes = {}
        for code in (evdev.ABS_X, evdev.ABS_Y, evdev.ABS_HAT0X, evdev.ABS_HAT0Y):
            name = evdev._abs_names[code]
            axis = self.axes[name] = evdev.EvdevAbsoluteAxis(name, -1, 1, inverted=name == "hat_y")
            axis.event_type, axis.event_code, axis.value = evdev.EV_ABS, code, 0
        self.controls = sorted([*self.keys.values(), *self.axes.values()], key=lambda each: each.event_code)
        self.ff_types, self.name, self._is_open = [], "Some pad", True


def plug_in(driver, identity, buttons):
    """Do as pyglet's manager does when a node appears."""
    node = Node(identity, buttons)
    if controller := evdev._create_controller(node):
        driver.window.pads.plug_in(controller)
    return node


def held(driver, control, value=1):
    control.value = value
    driver.window.pads.update(0.1)
    names = [each.name for each in driver.app.held]
    control.value = 0
    driver.window.pads.update(0.1)
    return names


def notices(driver):
    driver.wait(1.2, dt=0.1)
    return [notice.text(driver.app.tr) for notice in driver.app.toasts.queue]


@pytest.fixture
def configured(launch, monkeypatch):
    def configured(config):
        monkeypatch.setenv(CONFIG_VARIABLE, config)
        monkeypatch.setattr(
            controller_db, "mapping_list", [config, *controller_db.mapping_list]
        )  # as pyglet does
        driver = launch()
        driver.view.on_control = lambda *_: None
        return driver

    return configured


def test_two_lines_map_a_joystick_and_correct_a_listed_pad(configured):
    driver = configured(f"{UNLISTED_GUID},One,a:b3,x:b0,\n{DUALSHOCK_GUID},Two,a:b1,y:b0,")
    one, two = plug_in(driver, UNLISTED, JOYSTICK), plug_in(driver, DUALSHOCK, GAMEPAD)
    assert [held(driver, one.keys[code]) for code in JOYSTICK[:4]] == [["x"], [], [], ["a"]]
    assert [held(driver, two.keys[code]) for code in GAMEPAD[:2]] == [["y"], ["a"]]
    assert notices(driver) == []


def test_a_bad_line_gets_a_notice(configured):
    (notice,) = notices(configured(f"{UNLISTED_GUID},One,a:b3,\nrubbish"))
    assert notice.startswith("Line 2 of SDL_GAMECONTROLLERCONFIG")


def test_a_lone_joy_con_steers_with_its_stick(configured):
    driver = configured("")
    axes = plug_in(driver, (5, 0x057E, 0x2006, 1), GAMEPAD).axes
    seen = [held(driver, axes[name], value) for name in ("hat_x", "hat_y") for value in (-1, 1)]
    assert seen == [["left"], ["right"], ["up"], ["down"]]


def test_a_share_key_does_not_shift_the_buttons(configured):
    driver = configured(f"{UNLISTED_GUID},One,a:b0,b:b1")
    keys = plug_in(driver, UNLISTED, [KEY_RECORD, *GAMEPAD]).keys
    assert [held(driver, keys[code]) for code in (KEY_RECORD, *GAMEPAD[:2])] == [[], ["a"], ["b"]]


@pytest.mark.parametrize(
    ("vendor", "left", "top"),
    [(0x045E, evdev.BTN_X, evdev.BTN_Y), (0x054C, evdev.BTN_WEST, evdev.BTN_NORTH)],
    ids=["Microsoft", "Sony"],
)
def test_an_unlisted_gamepad_goes_by_the_kernels_names(configured, vendor, left, top):
    driver = configured("")
    keys = plug_in(driver, (3, vendor, 0xBBBB, 1), GAMEPAD).keys
    assert [held(driver, keys[code]) for code in (evdev.BTN_SOUTH, left, top)] == [["a"], ["x"], ["y"]]


def test_a_pads_touchpad_is_not_another_pad(configured):
    driver = configured("")
    plug_in(driver, DUALSHOCK, [evdev.BTN_LEFT, evdev.BTN_TOUCH])
    assert (driver.window.pads.connected, notices(driver)) == ({}, [])


@pytest.mark.parametrize("config", ["", f"{UNLISTED_GUID},Another driver's,a:b20"])
def test_a_strange_pad_gets_a_notice_whenever_it_comes(configured, config):
    driver = configured(config)
    assert notices(driver) == []
    plug_in(driver, UNLISTED, JOYSTICK)
    assert notices(driver) == [driver.app.tr("notice.strange_pad")]
