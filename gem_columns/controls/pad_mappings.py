"""Reads gamepad mappings, which say in SDL's format what each numbered button and axis of a pad is.

A mapping is one line: the pad's GUID, its name, and fields such as `a:b0` or `lefty:a1~`.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from gem_columns.controls.bindings import PAD_NAMES

CONFIG_VARIABLE = "SDL_GAMECONTROLLERCONFIG"
STICK_AXES = ("leftx", "lefty")
DPAD_BUTTONS = ("dpleft", "dpright", "dpup", "dpdown")

_TARGETS = PAD_NAMES - {"left", "right", "up", "down"} | {*STICK_AXES, *DPAD_BUTTONS}
_PLATFORM_NAMES = {"win32": "Windows", "darwin": "Mac OS X", "linux": "Linux"}
_SIGNS = {"": 0, "+": 1, "-": -1}
_GUID = re.compile("[0-9a-f]{32}|xinput|hidapi|default")  # the words stand for drivers of SDL's own
_PLATFORM = re.compile(r",\s*platform:([^,]*)")
_SOURCE = re.compile(r"(?P<half>[+-]?)(?P<kind>[ab]|h(?P<hat>[0-9])\.)(?P<number>[0-9]{1,3})(?P<reversed>~?)")


class SourceKind(StrEnum):
    """A kind of physical control, by its letter in a mapping."""

    BUTTON = "b"
    AXIS = "a"
    HAT = "h"


class MappingField(NamedTuple):
    """One field of a mapping, which links a physical control to the standard control that it works."""

    target: str
    target_half: int  # 1 or -1 if it moves a stick one way only, as in `+leftx:b3`
    kind: SourceKind
    number: int  # for a hat, its direction's bit: 1 is up, 2 right, 4 down and 8 left
    source_half: int  # 1 or -1 if it reads one half of an axis, as in `dpup:-a1`
    is_reversed: bool


class PadMapping(NamedTuple):
    """The name of a model of gamepad, and the fields of its mapping that the game uses."""

    name: str
    fields: tuple[MappingField, ...]


def parse_mapping(line: str) -> PadMapping | None:
    """Return the mapping on a line, or None if the line is malformed or maps nothing."""
    guid, name, *entries = (part.strip() for part in f"{line},".split(","))
    fields = []
    for entry in entries:
        key, _, value = (part.strip() for part in entry.partition(":"))
        target = key.lstrip("+-")
        if target not in _TARGETS or not value:
            continue
        source = _SOURCE.fullmatch(value)
        if not source or key.removesuffix(target) not in _SIGNS:
            return None
        if source["hat"] in (None, "0"):  # pyglet reports only a pad's first hat
            target_half, source_half = _SIGNS[key.removesuffix(target)], _SIGNS[source["half"]]
            kind, number = SourceKind(source["kind"][0]), int(source["number"])
            fields.append(
                MappingField(target, target_half, kind, number, source_half, bool(source["reversed"]))
            )
    return PadMapping(name, tuple(fields)) if fields and _GUID.fullmatch(guid.lower()) else None


def _is_mapping(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def first_bad_line(config: str) -> int | None:
    """Return the number of the first line of a player's mappings that cannot be read, if any."""
    numbered = enumerate(config.splitlines(), 1)
    return next((n for n, line in numbered if _is_mapping(line) and not parse_mapping(line)), None)


def _without_checksum(guid: str) -> str:
    """Return a GUID less the checksum of the pad's name, which newer SDL writes and pyglet does not."""
    return guid[:4] + guid[8:]


def _without_version(guid: str) -> str:
    return guid[:4] + guid[8:24] + guid[28:]


class MappingDatabase:
    """The mappings for one operating system. The player's come first, and a later line beats an earlier."""

    def __init__(self, built_in: Iterable[str], config: str, platform: str) -> None:
        """Take the built-in lines, the player's text, and the system's name as in `sys.platform`."""
        wanted = _PLATFORM_NAMES.get(platform)

        def applies(line: str) -> bool:
            named = _PLATFORM.search(line)
            return _is_mapping(line) and (not named or named[1].strip() == wanted)

        self._sources = [
            [line.strip() for line in reversed(list(lines)) if applies(line)]
            for lines in (config.splitlines(), built_in)
        ]
        # New firmware keeps a pad's layout. On Linux, though, the version also tells its drivers apart.
        self._keys = (_without_checksum,) if platform == "linux" else (_without_checksum, _without_version)

    def find(self, guid: str) -> PadMapping | None:
        """Return the mapping for the pad with this GUID, if there is one."""
        for lines in self._sources:
            for key in self._keys:
                for line in lines:
                    if key(line[:32].lower()) == key(guid) and (mapping := parse_mapping(line)):
                        return mapping
        return None
