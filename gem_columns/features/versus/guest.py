"""Gives a second player who has a profile their share of a game at this computer."""

from dataclasses import replace

from gem_columns.controls.actions import DeviceKind
from gem_columns.controls.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, Bindings
from gem_columns.controls.keyboard_halves import AllBindings, KeyboardHalf, read_halves
from gem_columns.session.session import Session, SessionObserver
from gem_columns.storage.profile_manager import ProfileManager
from gem_columns.storage.records.replay_files import EndedGame
from gem_columns.storage.settings import Settings


def guest_bindings(host: Settings, guest: Settings) -> AllBindings:
    """Return a guest's own controls. Their half of a keyboard is left out if it clashes with the host's."""

    def ignore(*_: object) -> None:
        """Leave a faulty binding to be reported when its owner's profile is in use."""

    bindings: dict[DeviceKind | KeyboardHalf, Bindings] = {
        DeviceKind.KEYBOARD: DEFAULT_KEYS.with_table(guest.keys, ignore),
        DeviceKind.PAD: DEFAULT_BUTTONS.with_table(guest.buttons, ignore),
    }
    if guest.right_keys:
        halves = read_halves(host.left_keys, guest.right_keys, ignore)
        left = read_halves(host.left_keys, host.right_keys, ignore)[KeyboardHalf.LEFT_KEYS]
        if halves[KeyboardHalf.LEFT_KEYS] == left:
            bindings[KeyboardHalf.RIGHT_KEYS] = halves[KeyboardHalf.RIGHT_KEYS]
    return bindings


class GuestResultSaver(SessionObserver):
    """An observer that adds a game for two, once it has ended, to the records of the guest's profile."""

    def __init__(self, session: Session, profiles: ProfileManager) -> None:
        self._session, self._profiles = session, profiles
        self._saved = False

    def on_update(self) -> None:
        session, host = self._session, self._profiles.current.settings
        if self._saved or not (session.over and (save_info := session.save_info)):
            return
        self._saved = True
        if guest := self._profiles.guest_in(save_info):
            own, other = save_info.people(host.name)
            seat = len(session.match.games) - 1  # in doubles there is one well
            theirs = replace(save_info, seat=seat, guest_profile=0).with_people((other, own))
            game = EndedGame(session.recorder.recording(), theirs, guest.settings.name, session.match.copy())
            self._profiles.add_game(guest.number, game)

    def on_suspend(self) -> None:
        self.on_update()
