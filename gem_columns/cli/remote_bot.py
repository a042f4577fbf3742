"""`gem-columns bot --join` has the computer play one network match in real time, and prints its game file."""

import sys
from contextlib import closing
from time import monotonic, sleep

from gem_columns.background import Worker
from gem_columns.brain.computer import ComputerPlayer
from gem_columns.cli.relay import fail_with
from gem_columns.console import print_error
from gem_columns.features.online.errors import NetError
from gem_columns.features.online.invitation import Invitation
from gem_columns.features.online.room import OnlineRoom
from gem_columns.features.online.transport.connection import Connection
from gem_columns.features.online.transport.reliable_channel import ReliableChannel
from gem_columns.rules.setup import Skill, VersusRules
from gem_columns.storage import gamefile
from gem_columns.storage.ladder import rival_like

_FRAME_SECONDS = 0.01
_CLOSING_SECONDS = 2


def remote_bot(invitation: Invitation, level: int, skill: Skill, rules: VersusRules | None) -> int:
    """Join a room, play one match, print its game file, and return the exit status.

    With no `rules`, it accepts whichever the other player wants.
    """
    try:
        connection = Connection(invitation)
    except NetError as error:
        return fail_with(error.error_code, invitation.address)
    with closing(Worker()) as worker:
        room = OnlineRoom(
            ReliableChannel(connection), f"CPU · {skill}", level, lambda: ComputerPlayer(skill, worker)
        )
        room.choose_rules(rules or VersusRules.CLASSIC)
        room.set_figurine(rival_like(skill).name.lower())
        room.offer(level, ready=True)
        try:
            waited = _play(room, accepts_any_rules=rules is None)
        finally:
            room.leave()
            room.close()
            connection.thread.wait(_CLOSING_SECONDS)
    if waited:
        print_error(f"the game waited {waited:.2f} s for the network")
    for ended in room.ended:
        sys.stdout.write(gamefile.dumps(ended.recording))
        if ended.match.over:
            return 0
    assert room.error_code
    return fail_with(room.error_code, invitation.address, room.rival_version)


def _play(room: OnlineRoom, accepts_any_rules: bool) -> float:
    """Run the room until its match ends or fails, and return the seconds spent waiting for the network."""
    before, waited, told = monotonic(), 0.0, False
    while not room.ended and not room.error_code:
        sleep(_FRAME_SECONDS)
        now = monotonic()
        dt, before = now - before, now
        room.update(dt)
        if online_match := room.online_match:
            online_match.session.update(dt)
            waited = online_match.seconds_waited
        elif room.rival and room.rival.rules is not room.own.rules:
            if accepts_any_rules:
                room.choose_rules(room.rival.rules)
            elif not told:
                told = True
                print_error(f"the other player wants the {room.rival.rules} rules: waiting for a change")
        elif not room.is_ready(room.own):
            room.offer(room.own.level, ready=True)
    return waited
