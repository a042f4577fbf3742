"""Sound through the real OpenAL and PulseAudio drivers, recorded and measured.

Each test runs this file as a program, because pyglet chooses its driver once, at import.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from ctypes.util import find_library
from pathlib import Path

import numpy as np
import pytest

pytestmark = pytest.mark.e2e

ROOT = Path(__file__).parents[2]
RATE = 48_000
CHAIN_HERTZ = [494, 587, 659, 740, 880, 988, 1175, 1319, 1480, 1760, 1976, 2349]


# What the child process does.


def run_frames(audio, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        audio.update(1 / 60)
        time.sleep(1 / 60)


def run_until(audio, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        run_frames(audio, 0.02)


def start_music(audio):
    audio.set_music(Track.PLAY)
    run_until(audio, lambda: audio.players)


def long_chain(audio):
    audio.set_urgent(True)
    start_music(audio)
    run_frames(audio, 0.9)
    for step in range(1, len(CHAIN_HERTZ) + 1):
        audio.play(Cue.CLEAR, step)
        run_frames(audio, 0.2)
    for cue in (Cue.BURST, Cue.DROP, Cue.LEVEL, Cue.STAGE, Cue.MAGIC, Cue.RISE):
        audio.play(cue)
    run_frames(audio, 0.9)


def short_sounds(audio):
    run_frames(audio, 0.5)
    for _ in range(5):
        audio.play(Cue.TICK)
        run_frames(audio, 0.3)
    run_until(audio, lambda: not audio.players)


def flood(audio):
    from pyglet.media import get_audio_driver

    cues = list(Cue)
    most = 0
    run_frames(audio, 0.1)
    for number in range(2000):
        audio.play(cues[number % len(cues)], number % 12 + 1)
        if number % 50 == 49:
            run_frames(audio, 0.03)
            most = max(most, len(get_audio_driver().worker.players))
    assert 1 < most <= 12, most
    run_until(audio, lambda: not get_audio_driver().worker.players)
    if os.environ["PYGLET_AUDIO"] == "openal":
        from pyglet.media.drivers.openal.lib_openal import alIsBuffer

        # OpenAL numbers its buffers from 1, and reuses the numbers.
        assert 0 < sum(bool(alIsBuffer(name)) for name in range(1, 2000)) < 60


def keep_playing(audio):
    start_music(audio)
    print("playing", flush=True)
    for _ in range(15):
        audio.play(Cue.CLEAR)
        run_frames(audio, 0.1)


def outlive_the_device(audio):
    keep_playing(audio)
    run_until(audio, lambda: not audio.players)


# The devices.


@contextmanager
def process(command, **options):
    with subprocess.Popen(command, **options) as child:
        try:
            yield child
        finally:
            child.kill()


def game(scenario, environment):
    command = [sys.executable, __file__, scenario.__name__]
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **environment}
    return process(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def assert_ends_cleanly(child):
    _, errors = child.communicate(timeout=25)
    assert child.returncode == 0, errors
    assert "Traceback" not in errors


def wait_for(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def pulse_server():
    """A private server with a null sink, and the environment that leads to it."""
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        pytest.skip("needs pulseaudio and pulseaudio-utils")
    # Not tmp_path: a socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        environment = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), folder)
        environment |= {"PULSE_SERVER": f"unix:{socket}", "PYGLET_AUDIO": "pulse"}
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"]
        # Without rewinds the monitor hears exactly what a loudspeaker would.
        command += ["-L", f"module-null-sink sink_name=null format=float32le rate={RATE} norewinds=1"]
        command += ["-L", f"module-native-protocol-unix socket={socket}"]
        with process(command, env=os.environ | environment, stderr=subprocess.DEVNULL) as server:
            wait_for(socket.exists)
            yield server, environment


def record_pulse(scenario, folder):
    output = folder / "out.raw"
    command = ["parec", "-d", "null.monitor", "--format=float32le", f"--rate={RATE}", "--latency-msec=30"]
    with (
        pulse_server() as (_, environment),
        output.open("wb") as file,
        process(command, env=os.environ | environment, stdout=file),
    ):
        wait_for(lambda: output.stat().st_size)
        with game(scenario, environment) as child:
            assert_ends_cleanly(child)
    return stereo(output.read_bytes())


def openal_environment(folder, settings):
    if not find_library("openal"):
        pytest.skip("needs libopenal1")
    configuration = folder / "alsoft.conf"
    configuration.write_text(settings)
    return {"PYGLET_AUDIO": "openal", "ALSOFT_CONF": str(configuration)}


def record_openal(scenario, folder):
    output = folder / "out.wav"
    # Floats with no limiter, so that an overload shows as a value beyond one.
    settings = f"[general]\ndrivers=wave\nfrequency={RATE}\nchannels=stereo\nsample-type=float32\n"
    settings += f"output-limiter=false\n[wave]\nfile={output}\n"
    with game(scenario, openal_environment(folder, settings)) as child:
        assert_ends_cleanly(child)
    data = output.read_bytes()
    return stereo(data[data.index(b"data") + 8 :])


def stereo(data):
    return np.frombuffer(data, "<f4", count=len(data) // 8 * 2).reshape(-1, 2)


both_drivers = pytest.mark.parametrize("record", [record_openal, record_pulse])


@both_drivers
def test_a_long_chain_and_a_burst_over_urgent_music_are_audible_and_unclipped(record, tmp_path):
    sound = record(long_chain, tmp_path)
    assert 0.3 < np.abs(sound).max() < 0.99

    mono = sound[np.argmax(np.abs(sound[:, 0]) > 0.01) :].mean(axis=1)
    assert mono[: RATE // 2].std() > 0.01, "the music alone"

    window = np.hanning(RATE // 10)
    frames = np.lib.stride_tricks.sliding_window_view(mono, len(window))[:: RATE // 50]
    amplitudes = np.abs(np.fft.rfft(frames * window)) * 2 / window.sum()
    # The music has these notes too, so look for each one after the one before it.
    frame = 0
    for hertz in CHAIN_HERTZ:
        heard = np.flatnonzero(amplitudes[frame:, round(hertz / 10)] > 0.05)
        assert len(heard), f"no chime at {hertz} Hz"
        frame += heard[0] + 1


@both_drivers
def test_every_short_sound_is_heard_and_its_player_freed(record, tmp_path):
    loud = np.flatnonzero(np.abs(record(short_sounds, tmp_path)[:, 0]) > 0.05)
    assert np.count_nonzero(np.diff(loud, prepend=-RATE) > RATE // 20) == 5


@both_drivers
def test_two_thousand_effects_leave_players_and_buffers_bounded(record, tmp_path):
    assert 0.1 < np.abs(record(flood, tmp_path)).max() < 0.99


@pytest.mark.parametrize(
    ("fate", "scenario"),
    [("SIGKILL", outlive_the_device), ("SIGSTOP", keep_playing)],
    ids=["dies", "freezes"],
)
def test_the_game_plays_on_and_exits_when_the_sound_server(fate, scenario):
    with pulse_server() as (server, environment), game(scenario, environment) as child:
        assert child.stdout.readline() == "playing\n"
        server.send_signal(getattr(signal, fate))
        assert_ends_cleanly(child)


def test_openal_falls_silent_when_its_device_goes(tmp_path):
    openal = openal_environment(tmp_path, "[general]\ndrivers=pulse\n")
    with pulse_server() as (server, environment), game(outlive_the_device, environment | openal) as child:
        assert child.stdout.readline() == "playing\n"
        server.kill()
        assert_ends_cleanly(child)


if __name__ == "__main__":
    from gem_columns.audio import Audio, Cue, Track

    # Never closed: the exit must be clean even when a crash skips that.
    globals()[sys.argv[1]](Audio())
