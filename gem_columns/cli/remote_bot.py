"""`gem-columns bot --join`: the computer plays one network match in real time, and its game is printed."""

import sys
from contextlib import closing
from time import monotonic, sleep

from gem_columns.background import Worker
from gem_columns.brain.computer import Computer
from gem_columns.cli.relay import fail_with
from gem_columns.net.invitation import Invitation
from gem_columns.net.line import Line
from gem_columns.net.link import Link
from gem_columns.net.trouble import TroubleError
from gem_columns.rules.setup import Skill
from gem_columns.session.room import Room
from gem_columns.storage import gamefile
from gem_columns.storage.console import complain

_FRAME_SECONDS = 0.01
_CLOSING_SECONDS = 2


def remote_bot(invitation: Invitation, level: int, skill: Skill) -> int:
    try:
        line = Line(invitation)
    except TroubleError as error:
        return fail_with(error.trouble, invitation.address)
    with closing(Worker()) as worker:
        room = Room(Link(line), f"CPU · {skill}", level, lambda: Computer(skill, worker))
        room.offer(level, ready=True)
        try:
            waited = _play(room)
        finally:
            room.close()
            line.thread.wait(_CLOSING_SECONDS)
    if waited:
        complain(f"the game waited {waited:.2f} s for the network")
    for ended in room.ended:
        sys.stdout.write(gamefile.dumps(ended.recording))
        if ended.match.over:
            return 0
    assert room.trouble
    return fail_with(room.trouble, invitation.address, room.rival_version)


def _play(room: Room) -> float:
    """Returns the seconds for which the well had to wait."""
    before, waited = monotonic(), 0.0
    while not room.ended and not room.trouble:
        sleep(_FRAME_SECONDS)
        now = monotonic()
        dt, before = now - before, now
        room.update(dt)
        if bout := room.bout:
            bout.session.update(dt)
            waited = bout.seconds_waited
    return waited
