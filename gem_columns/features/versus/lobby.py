"""Holds what has been chosen for a game for two, and makes the game from it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from gem_columns.controls.actions import InputDevice
from gem_columns.controls.seat_devices import SeatDevices
from gem_columns.features.versus.guest import guest_bindings
from gem_columns.rules.setup import ModeName, SeatSetup, Setup, Skill
from gem_columns.storage.ladder import ADAPTIVE, LadderPlace, rival_like
from gem_columns.storage.profile_store import ProfileEntry
from gem_columns.storage.save_info import DOUBLES, PERSON, SaveInfo
from gem_columns.storage.settings import Settings


class LobbyTab(StrEnum):
    """A way to play at one computer: against it, against each other, or together in one well."""

    COMPUTER = auto()
    SOFA = auto()
    DOUBLES = auto()


@dataclass(slots=True)
class Lobby:
    """The choices in the lobby. Names, figurines and the rules are settings, and so are not here."""

    tab: LobbyTab
    rival: Skill | None  # None is the one who keeps up with the player
    levels: list[int]
    host: InputDevice
    guest: InputDevice | None = None

    @classmethod
    def remembered(cls, settings: Settings, host: InputDevice) -> Self:
        """Return the choices of the last match. A plain skill becomes the rival of like strength."""
        rival = None if settings.rival in (PERSON, ADAPTIVE) else rival_like(Skill(settings.rival))
        tab = LobbyTab.SOFA if settings.rival == PERSON else LobbyTab.COMPUTER
        return cls(tab, rival, [settings.versus_level, settings.rival_level], host)

    @property
    def against_computer(self) -> bool:
        return self.tab is LobbyTab.COMPUTER

    @property
    def ready(self) -> bool:
        """Whether both seats are taken."""
        return self.against_computer or self.guest is not None

    def seating(self, settings: Settings, guest: ProfileEntry | None) -> SeatDevices:
        """Return each seat's device and, if the second player has a profile, the controls that it gives."""
        if self.guest is None:
            return SeatDevices()
        return SeatDevices((self.host, self.guest), guest_bindings(settings, guest.settings) if guest else {})

    def to_remember(self) -> dict[str, object]:
        """Return the settings that bring these choices back next time."""
        if self.tab is LobbyTab.DOUBLES:
            return {}
        rival = (self.rival or ADAPTIVE) if self.against_computer else PERSON
        return {"rival": str(rival), "versus_level": self.levels[0], "rival_level": self.levels[1]}

    def game(self, settings: Settings, place: LadderPlace) -> tuple[Setup, SaveInfo]:
        """Return the chosen game's setup, which still needs a seed, and how it is to be filed."""
        first = SeatSetup(self.levels[0])
        if self.tab is LobbyTab.DOUBLES:
            return Setup(ModeName.ENDLESS, seats=(first,)), _with_guest(SaveInfo(DOUBLES, DOUBLES), settings)
        skill = (self.rival or place.rival) if self.against_computer else None
        setup = Setup(
            ModeName.VERSUS, seats=(first, SeatSetup(self.levels[1], skill)), rules=settings.versus_rules
        )
        save_info = SaveInfo.default_for(setup)
        if skill:
            return setup, replace(save_info, figurine=settings.figurine, adaptive=self.rival is None)
        return setup, _with_guest(save_info, settings)


def _with_guest(save_info: SaveInfo, settings: Settings) -> SaveInfo:
    return replace(save_info.with_people(settings.people), guest_profile=settings.guest_profile)
