"""Sound through the real OpenAL and PulseAudio drivers, recorded and measured.

Each test runs this file as a program, because pyglet chooses its driver once, at import.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from ctypes.util import find_library
from pathlib import Path

import numpy as np
import pytest

from tests.sound_server import RATE, process, pulse_server, recorder, stereo, wait_for

pytestmark = pytest.mark.e2e

ROOT = Path(__file__).parents[2]
CHAIN_HERTZ = [494, 587, 659, 740, 880, 988, 1175, 1319, 1480, 1760, 1976, 2349]


# What the child process does.


def make_every_clip():
    for cue, variants in RECIPES.items():
        for variant in range(len(variants)):
            clip_job(cue, variant).result()


def start_music(audio):
    audio.set_music(MusicTrack.PLAY)
    wait_for(lambda: audio.players)


def long_chain(audio):
    make_every_clip()
    audio.set_urgent(True)
    start_music(audio)
    time.sleep(0.9)
    for step in range(1, len(CHAIN_HERTZ) + 1):
        audio.play(SoundCue.CLEAR, step)
        time.sleep(0.2)
    for cue in (SoundCue.BURST, SoundCue.DROP, SoundCue.LEVEL, SoundCue.STAGE, SoundCue.MAGIC, SoundCue.RISE):
        audio.play(cue)
    time.sleep(0.9)


def change_of_hall(audio):
    audio.set_volumes(music=1, effects=0)
    audio.set_intensity(3)
    start_music(audio)
    audio.set_music(MusicTrack.FORGE)
    wait_for(lambda: tune_job(MusicTrack.FORGE).done)
    time.sleep(1.5)
    audio.set_urgent(True)
    audio.set_music(MusicTrack.BAMBOO)
    wait_for(lambda: tune_job(MusicTrack.BAMBOO).done)
    time.sleep(1.5)


def short_sounds(audio):
    wait_for(lambda: clip_job(SoundCue.TICK, 0).done)
    for _ in range(5):
        audio.play(SoundCue.TICK)
        time.sleep(0.3)
    wait_for(lambda: not audio.players)


def flood(audio):
    from pyglet.media import get_audio_driver

    make_every_clip()
    cues = list(SoundCue)
    most = 0
    time.sleep(0.1)
    for number in range(2000):
        audio.play(cues[number % len(cues)], number % 12 + 1)
        if number % 50 == 49:
            time.sleep(0.03)
            most = max(most, len(get_audio_driver().worker.players))
    assert 1 < most <= 12, most
    wait_for(lambda: not get_audio_driver().worker.players)
    if os.environ["PYGLET_AUDIO"] == "openal":
        from pyglet.media.drivers.openal.lib_openal import alIsBuffer

        # OpenAL numbers its buffers from 1, and reuses the numbers.
        assert 0 < sum(bool(alIsBuffer(name)) for name in range(1, 2000)) < 60


def keep_playing(audio):
    start_music(audio)
    print("playing", flush=True)
    for _ in range(15):
        audio.play(SoundCue.CLEAR)
        time.sleep(0.1)


def outlive_the_device(audio):
    keep_playing(audio)
    wait_for(lambda: not audio.players)


def wait_for_the_device(audio):
    start_music(audio)
    print("playing", flush=True)
    threads = threading.active_count()
    wait_for(lambda: not audio.players)
    time.sleep(RETRY_SECONDS + 0.5)  # so that one try finds nothing
    print("silent", flush=True)
    sys.stdin.readline()
    assert threading.active_count() <= threads + 1  # Python may or may not have met the driver's own thread


def wait_for_a_first_device(audio):
    audio.set_music(MusicTrack.PLAY)
    threads = threading.active_count()
    time.sleep(RETRY_SECONDS + 0.5)  # so that one try finds nothing
    assert threading.active_count() <= threads
    print("silent", flush=True)
    sys.stdin.readline()


# The devices.


def game(scenario, environment):
    command = [sys.executable, __file__, scenario.__name__]
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **environment}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return process(command, env=environment, text=True, **pipes)


def assert_ends_cleanly(child):
    _, errors = child.communicate(timeout=25)
    assert child.returncode == 0, errors
    assert "Traceback" not in errors


def record_pulse(scenario, folder):
    output = folder / "out.raw"
    with (
        pulse_server() as (_, environment),
        recorder(environment, output),
        game(scenario, environment) as child,
    ):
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


def test_the_music_goes_from_hall_to_hall_with_no_gap(tmp_path):
    sound = record_openal(change_of_hall, tmp_path)[:, 0]
    heard = np.flatnonzero(np.abs(sound) > 0.01)
    twentieths = np.lib.stride_tricks.sliding_window_view(sound[heard[0] : heard[-1]], RATE // 20)[
        :: RATE // 20
    ]
    assert len(twentieths) > 55
    assert twentieths.std(axis=1).min() > 0.003
    assert np.abs(sound).max() < 0.36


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


@pytest.mark.parametrize("driver", ["pulse", "openal"])
def test_the_music_stops_with_the_sound_server_and_comes_back_with_it(driver, tmp_path):
    openal = openal_environment(tmp_path, "[general]\ndrivers=pulse\n") if driver == "openal" else {}
    output = tmp_path / "out.raw"
    with pulse_server() as (server, environment), game(wait_for_the_device, environment | openal) as child:
        assert child.stdout.readline() == "playing\n"
        server.kill()
        assert child.stdout.readline() == "silent\n"
        with pulse_server(environment["HOME"]), recorder(environment, output):
            wait_for(lambda: np.count_nonzero(np.abs(stereo(output.read_bytes())[:, 0]) > 0.01) > RATE)
            assert_ends_cleanly(child)


def test_the_music_begins_when_a_sound_server_starts_after_the_game(tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        environment = openal_environment(tmp_path, "[general]\ndrivers=pulse\n")
        environment |= {"PULSE_SERVER": f"unix:{folder}/socket", "PYGLET_AUDIO": "", "HOME": folder}
        output = tmp_path / "out.raw"
        with game(wait_for_a_first_device, environment) as child:
            assert child.stdout.readline() == "silent\n"
            with pulse_server(folder) as (_, environment), recorder(environment, output):
                wait_for(
                    lambda: np.count_nonzero(np.abs(stereo(output.read_bytes())[:, 0]) > 0.01) > RATE / 4
                )
                assert_ends_cleanly(child)


if __name__ == "__main__":
    from gem_columns.app.pyglet_patches import open_audio_output
    from gem_columns.audio import Audio, MusicTrack, SoundCue
    from gem_columns.audio.clips import RECIPES, clip_job
    from gem_columns.audio.engine import RETRY_SECONDS
    from gem_columns.audio.tune_cache import tune_job
    from gem_columns.background import Worker

    # Never closed: the exit must be clean even when a crash skips that.
    game_audio = Audio(Worker(), open_audio_output())
    game_audio.start()
    globals()[sys.argv[1]](game_audio)
