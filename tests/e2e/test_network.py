"""Real processes in real time, through a proxy that delays, stalls and cuts. NETWORK_TRIALS=all runs more."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tools.delaying_proxy import DelayingProxy

pytestmark = pytest.mark.e2e
GAME = [sys.executable, "-m", "gem_columns"]
ROOT = Path(__file__).parents[2]
ALL = os.environ.get("NETWORK_TRIALS") == "all"
JITTER = 0.03
# The same program with a bot that presses keys at random, which makes a match short.
CLUMSY = """
import sys, gem_columns.cli.remote_bot as cli, tests.features.online.two_player_network as meeting
cli.ComputerPlayer = lambda *_: meeting.RandomInput()
sys.exit(sys.modules["gem_columns.cli"].main())
"""


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(stack):
    def start(*arguments, program=GAME):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = stack.enter_context(subprocess.Popen([*program, *arguments], cwd=ROOT, text=True, **pipes))
        stack.callback(process.kill)
        return process

    return start


@pytest.fixture
def relay(start):
    """Its port."""
    process = start("relay", "--listen", "127.0.0.1:0")
    yield int(re.fullmatch(r"listening on ws://127\.0\.0\.1:(\d+)\n", process.stdout.readline())[1])
    process.terminate()
    assert (process.wait(10), process.stderr.read()) == (0, "")


def bot(start, port, room, skill="easy"):
    program = [sys.executable, "-c", CLUMSY] if skill == "easy" and not ALL else GAME
    url = f"ws://127.0.0.1:{port}/{room}"
    return start("bot", "--join", url, "--skill", skill, "--level", "15", program=program)


def finish(bots, path):
    """What the two said on standard error, once they have printed one and the same finished match."""
    (first, said), (second, also_said) = (each.communicate(timeout=600) for each in bots)
    assert [each.returncode for each in bots] == [0, 0], said + also_said
    assert first == second
    path.write_text(first)
    checked = json.loads(subprocess.check_output([*GAME, "check", "--json", path], cwd=ROOT))
    assert checked["over"] and sum(checked["wins"])
    print(
        path.name, checked["wins"], {key: json.loads(first)[key] for key in ("duration", "row_delay")}, said
    )
    return said, also_said


def test_matches_end_alike_and_only_a_broken_connection_makes_a_well_wait(start, stack, relay, tmp_path):
    """The matches share one relay, and run at once. Both players of each are behind its proxy."""
    proxies = {
        f"{ms}ms": stack.enter_context(DelayingProxy(relay, ms / 1000, JITTER))
        for ms in ((0, 100, 250) if ALL else (250,))
    }
    proxies["broken"] = broken = stack.enter_context(DelayingProxy(relay, 0.1, JITTER))
    matches = {
        room: [bot(start, proxy.port, room), bot(start, proxy.port, room, "hard")]
        for room, proxy in proxies.items()
    }
    while broken.connections < 2:
        assert all(each.poll() is None for each in matches["broken"])
        time.sleep(0.1)
    time.sleep(6)
    broken.stall(3)
    time.sleep(6)
    broken.cut()
    for room, bots in matches.items():
        said = finish(bots, tmp_path / room)
        assert all("waited" in tr for tr in said) if room == "broken" else said == ("", "")
    assert broken.connections == 4


@pytest.mark.skipif(not ALL, reason="takes as long as a connection has to come back")
def test_a_bot_whose_rival_is_killed_fails_with_a_message(start, relay):
    left, killed = bot(start, relay, "room"), bot(start, relay, "room")
    time.sleep(8)
    killed.kill()
    game, said = left.communicate(timeout=45)
    assert (left.returncode, "did not come back" in said, json.loads(game)["mode"]) == (1, True, "versus")
