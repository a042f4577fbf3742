"""Mappings in SDL's format: reading them, choosing one, working a pad by it, and naming its family."""

import re

import arcade
import pytest

from gem_columns.controls.gamepads import GamepadManager
from gem_columns.controls.mapped_controls import MappedControls, RawControls
from gem_columns.controls.pad_families import PadFamily, family_of
from gem_columns.controls.pad_mappings import MappingDatabase, first_bad_line, parse_mapping
from tests.controls.test_gamepads import Log
from tools.fake_pad import FakeJoystick

LISTED = arcade.resources.resolve(":system:gamecontrollerdb.txt").read_text(encoding="utf-8").splitlines()
ONE, TWO = "03000000aaaa0000bbbb000001000000", "03000000cccc0000dddd000001000000"


def listed(platform):
    return [line for line in LISTED if f"platform:{platform}," in line]


def name_found(guid, config="", built_in=(), platform="linux"):
    mapping = MappingDatabase(built_in, config, platform).find(guid)
    return mapping and mapping.name


def test_each_line_of_the_players_is_its_own_pads_and_the_last_wins():
    config = f"# mine\r\n{ONE},Old,a:b0,\r\n\r\n  {TWO.upper()},Two,a:b1\r\n{ONE},One,a:b2,\r\n"
    database = MappingDatabase([], config, "linux")
    found = [database.find(guid) for guid in (ONE, TWO)]
    assert [(each.name, [field.number for field in each.fields]) for each in found] == [
        ("One", [2]),
        ("Two", [1]),
    ]
    assert first_bad_line(config) is None


@pytest.mark.parametrize(
    ("written", "platform", "winner"),
    [
        (ONE, "linux", "Mine"),
        (ONE[:4] + "8fe3" + ONE[8:], "linux", "Mine"),
        (ONE[:24] + "09000000", "win32", "Mine"),
        (ONE[:24] + "09000000", "linux", "Listed"),
        (ONE[:28] + "6800", "darwin", "Listed"),
    ],
    ids=["the same", "with a checksum", "other firmware", "another driver on Linux", "a driver of SDL's"],
)
def test_the_players_line_corrects_a_listed_pad(written, platform, winner):
    assert name_found(ONE, f"{written},Mine,a:b1", [f"{ONE},Listed,a:b0"], platform) == winner


@pytest.mark.parametrize(
    "line", ["nonsense", "1234,Short,a:b0", f"{ONE},Empty,", f"{ONE},Bad,a:q7", f"{ONE},Bad,+-leftx:b0"]
)
def test_a_bad_line_is_reported_and_spoils_no_other(line):
    config = f"{TWO},Two,a:b0\n{line}"
    found = [name_found(guid, config, [f"{ONE},Listed,a:b0"]) for guid in (ONE, TWO)]
    assert (first_bad_line(config), found) == (2, ["Listed", "Two"])


def test_the_whole_public_list_may_be_given_as_the_players():
    assert first_bad_line("\n".join(LISTED)) is None


@pytest.mark.parametrize(
    ("platform", "named"), [("win32", "Windows"), ("darwin", "Mac OS X"), ("linux", "Linux")]
)
def test_no_pad_gets_the_mapping_of_another_system(platform, named):
    database, own = MappingDatabase(LISTED, "", platform), {line[:32]: line for line in listed(named)}
    others = {line[:32] for line in LISTED if "platform:" in line and f"platform:{named}," not in line}
    shared = [guid for guid in own if guid in others and not guid.startswith("xinput")]
    assert len(shared) > 20
    assert [database.find(guid) for guid in shared] == [parse_mapping(own[guid]) for guid in shared]


# Working a pad


def plugged_in(fields, **options):
    log, device = Log(), FakeJoystick(**options)
    MappedControls(
        device.controller, RawControls.of(device.get_controls()), parse_mapping(f"{ONE},,{fields}")
    )
    pads = GamepadManager(log)
    pads.plug_in(device.controller)
    log.pads = pads  # pyglet keeps only a weak reference to a handler
    return log, device


def presses(log, control, *values):
    log.clear()
    for value in values:
        control.value = value
        log.pads.update(0.1)
    return " ".join(log)


@pytest.mark.parametrize(
    ("field", "rest", "low", "high"),
    [
        ("lefty:a0", 0, "up", "down"),
        ("lefty:a0~", 0, "down", "up"),
        ("leftx:a0~", 0, "right", "left"),
        ("-leftx:-a0", 0, "left", ""),
        ("+lefty:+a0", 0, "", "down"),
        ("dpup:-a0,dpdown:+a0", 0, "up", "down"),
        ("dpup:+a0,dpdown:-a0", 0, "down", "up"),
        ("lefttrigger:+a0,righttrigger:-a0", 0, "righttrigger", "lefttrigger"),
        ("lefttrigger:a0", -1, "", "lefttrigger"),
        ("lefttrigger:a0~", 1, "lefttrigger", ""),
        ("y:a0", -1, "", "y"),
    ],
)
@pytest.mark.parametrize("span", [(0, 255), (-32768, 32767)])
def test_an_axis_may_be_whole_halved_or_reversed(field, rest, low, high, span):
    log, device = plugged_in(field, span=span)
    resting = {-1: span[0], 0: (sum(span) + 1) // 2, 1: span[1]}[rest]
    seen = [presses(log, device.axes[0], resting, end, resting) for end in span]
    assert seen == [f"+{name} -{name}" if name else "" for name in (low, high)]


def test_buttons_may_be_a_stick():
    log, device = plugged_in("-leftx:b0,+leftx:b1,-lefty:b2,+lefty:b3")
    seen = [presses(log, button, 1, 0) for button in device.buttons[:4]]
    assert seen == ["+left -left", "+right -right", "+up -up", "+down -down"]


@pytest.mark.parametrize(
    ("span", "clockwise", "rest"),
    [
        ((0, 7), (0, 2, 4, 6), 8),
        ((1, 8), (1, 3, 5, 7), 0),
        ((0, 3), (0, 1, 2, 3), 4),
        ((0, 0xFFFFFFFF), (0, 9000, 18000, 27000), 0xFFFFFFFF),
        ((0, 0xFFFFFFFF), (0, 9000, 18000, 27000), 0xFFFF),
    ],
    ids=["HID", "an Xbox pad's HID", "four ways", "DirectInput", "an old DirectInput driver"],
)
@pytest.mark.parametrize(
    ("fields", "directions"),
    [
        ("+leftx:h0.2,+lefty:h0.4,-leftx:h0.8,-lefty:h0.1", "up right down left"),
        ("dpup:h0.8,dpright:h0.1,dpdown:h0.2,dpleft:h0.4", "right down left up"),
    ],
    ids=["a Joy-Con's stick", "a d-pad held sideways"],
)
def test_a_hat_may_be_a_stick_or_be_turned(span, clockwise, rest, fields, directions):
    log, device = plugged_in(fields, hat_span=span)
    seen = [presses(log, device.hat, value, rest) for value in clockwise]
    assert seen == [f"+{name} -{name}" for name in directions.split()]


def test_every_listed_stick_with_a_half_or_reversed_axis_goes_all_four_ways():
    sticks = {
        ",".join(re.findall(r"[+-]?left[xy]:[^,]+", line))
        for line in LISTED
        if re.search(r"[+-]left[xy]:|left[xy]:a\d+~", line)
    }
    assert len(sticks) == 6
    for fields in sticks:
        log, device = plugged_in(fields, span=(-100, 100), hat_span=(0, 7))
        for control in (*device.buttons, *device.axes, device.hat):
            rest = 8 if control is device.hat else 0
            values = (0, 2, 4, 6) if rest else (-100, 100) if control in device.axes else (1,)
            for value in values:
                control.value, control.value = value, rest
        assert (fields, sorted(log)[:4], len(log)) == (fields, ["+down", "+left", "+right", "+up"], 8)


# Families


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("Xbox Series Controller", PadFamily.XBOX),
        ("8BitDo Pro 2 Wired Controller for Xbox", PadFamily.XBOX),
        ("Nintendo GameCube Controller", PadFamily.XBOX),
        ("PS3 Controller", PadFamily.PLAYSTATION_3),
        ("Sony DualShock 4 V2", PadFamily.PLAYSTATION_4),
        ("Hori Fighting Commander 4 PS4", PadFamily.PLAYSTATION_4),
        ("PS5 Controller", PadFamily.PLAYSTATION_5),
        ("Nintendo Switch Pro Controller", PadFamily.SWITCH),
        ("Nintendo Switch Combined Joy-Cons", PadFamily.SWITCH),
        ("PowerA Switch Controller", PadFamily.SWITCH),
        ("Joy-Con (L)", PadFamily.LEFT_JOY_CON),
        ("Nintendo Switch Right Joy-Con", PadFamily.RIGHT_JOY_CON),
        ("8BitDo SN30 Pro", PadFamily.SUPER_NES),
    ],
)
def test_a_listed_pad_is_of_the_same_family_on_every_system(name, family):
    lines = [line for each in ("Windows", "Mac OS X", "Linux") for line in listed(each)]
    assert {family_of(line[:32], name) for line in lines if line.split(",")[1] == name} == {family}


def test_an_xinput_pad_is_an_xbox_pad():
    assert family_of("XINPUTCONTROLLER", "XInput0") is PadFamily.XBOX
