import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from gem_columns.cli import main
from gem_columns.features.online.transport import sockets


@pytest.mark.parametrize(
    "line",
    [
        "bot",
        "bot --join ws://127.0.0.1:9",
        "bot --join http://127.0.0.1:9/room",
        "bot --join ws://127.0.0.1:9/room --mode endless",
        "--join ws://127.0.0.1:9/room bot --mode endless",
        "--join ws://127.0.0.1:9/room --seed 1",
        "--join ws://127.0.0.1:9/room check x",
        "relay --listen 127.0.0.1",
        "relay --per-address -1",
        "relay --listen 127.0.0.1:65536",
    ],
)
def test_a_bad_command_line(line, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(line.split())
    assert (stopped.value.code, capsys.readouterr().err.count("\n")) == (2, 1)


@pytest.mark.parametrize(
    ("setting", "line"),
    [
        ("loopback", "relay --listen 0.0.0.0:0"),
        ("loopback", "bot --join ws://relay.invalid/room"),
        ("off", "relay"),
        ("off", "bot --join ws://127.0.0.1:9/room"),
    ],
)
def test_what_is_out_of_bounds_is_refused_with_a_message(setting, line, monkeypatch, capsys):
    monkeypatch.setattr(sockets, "socket", layer := MagicMock())
    monkeypatch.setenv(sockets.NETWORK_VARIABLE, setting)
    assert (main(line.split()), layer.mock_calls) == (1, [])
    assert sockets.NETWORK_VARIABLE in capsys.readouterr().err


def test_a_busy_port_and_a_wrong_address(capsys):
    with sockets.listen(sockets.LOOPBACK, 0) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        assert main(["relay", "--listen", address]) == 1
    assert main(["bot", "--join", f"ws://{address}/room"]) == 1
    out, errors = capsys.readouterr()
    busy, wrong = errors.splitlines()
    assert (out, f"is using {address}" in busy, f"running at {address}" in wrong) == ("", True, True)


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("gem_columns.cli.relay, gem_columns.cli.remote_bot", {"arcade", "pyglet"}),
        (
            "gem_columns.cli.launch, gem_columns.app.window",
            {"websockets", "gem_columns.features.online.transport.sockets"},
        ),
    ],
)
def test_libraries_are_imported_only_when_needed(modules, unwanted):
    command = [sys.executable, "-c", f"import sys, {modules}; print(*sys.modules)"]
    assert not unwanted & set(
        subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True).split()
    )
