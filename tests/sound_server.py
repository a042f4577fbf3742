"""A private PulseAudio server with no loudspeaker, and a recorder of what is played on it."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path

import numpy as np
import pytest

RATE = 48_000


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)


@contextmanager
def process(command, **options):
    with subprocess.Popen(command, **options) as child:
        try:
            yield child
        finally:
            child.kill()


@contextmanager
def pulse_server(folder=None):
    """A private server with a null sink, and the environment that leads to it."""
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("needs pulseaudio and pulseaudio-utils")
    # Not tmp_path: a socket's path must be short.
    with nullcontext(folder) if folder else tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        socket.unlink(missing_ok=True)
        environment = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), folder)
        environment |= {"PULSE_SERVER": f"unix:{socket}", "PYGLET_AUDIO": "pulse"}
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"]
        command += ["--use-pid-file=no"]
        # Without rewinds the monitor hears exactly what a loudspeaker would.
        command += ["-L", f"module-null-sink sink_name=null format=float32le rate={RATE} norewinds=1"]
        command += ["-L", f"module-native-protocol-unix socket={socket}"]
        with process(command, env=os.environ | environment, stderr=subprocess.DEVNULL) as server:
            wait_for(socket.exists)
            yield server, environment


@contextmanager
def recorder(environment, output):
    command = ["parec", "-d", "null.monitor", "--format=float32le", f"--rate={RATE}", "--latency-msec=30"]
    with output.open("wb") as file, process(command, env=os.environ | environment, stdout=file):
        wait_for(lambda: output.stat().st_size)
        yield


def stereo(data):
    return np.frombuffer(data, "<f4", count=len(data) // 8 * 2).reshape(-1, 2)
