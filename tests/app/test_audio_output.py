"""The workarounds for pyglet's drivers that can be shown with no sound server.

Real drivers are recorded in tests/e2e and tests/windows.
"""

import importlib
import sys
import time
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from pyglet.media import drivers
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver

from assets_gen.sound.music_stream import MusicStream
from assets_gen.sound.samples import STEREO
from gem_columns.app import startup
from gem_columns.app.pyglet_patches import audio_output
from gem_columns.app.pyglet_patches.audio_output import PygletAudioOutput, open_audio_output
from gem_columns.audio import Audio, MusicTrack, SoundCue
from gem_columns.audio.clips import clip_job
from gem_columns.audio.engine import RETRY_SECONDS
from gem_columns.audio.playback_monitor import STALL_SECONDS
from gem_columns.audio.tune_cache import tune_job

TICK = 0.05


class Buffer:
    """A DirectSound buffer: a ring, whose play cursor moves when it is told to."""

    is3d = False

    def __init__(self, size):
        self.buffer_size, self.played, self.volume = size, 0, 0

    @property
    def current_position(self):
        return SimpleNamespace(play_cursor=self.played % self.buffer_size)

    @current_position.setter
    def current_position(self, place):
        self.played = place

    def play(self):
        pass

    stop = delete = play


class Windows:
    """pyglet's own DirectSound driver and player, over a stand-in for its layer of Windows calls."""

    def __init__(self):
        self.now = 0.0
        self.has_output = True
        self.speed = 1  # of the output that is open
        self.opened = 0

    def open(self):
        if not self.has_output:
            raise OSError("DSERR_NODRIVER")
        self.speed, self.opened = 1, self.opened + 1
        return MagicMock(create_buffer=self.create_buffer)

    def create_buffer(self, _format, size):
        if not self.has_output:
            raise OSError("DSERR_INVALIDCALL")
        return Buffer(size)

    def play(self, seconds, audio=None):
        """Returns how many of the seconds had sound."""
        ticks = 0
        for _ in range(round(seconds / TICK)):
            if audio:
                audio.catch_up()
            self.now += TICK
            players = drivers.get_audio_driver().worker.players
            for player in players:
                player._ds_buffer.played += STEREO.timestamp_to_bytes_aligned(TICK * self.speed)
                player.work()
            ticks += bool(players) and self.speed == 1
        return round(ticks * TICK, 3)


def threadless_worker():
    players = set()
    return MagicMock(players=players, add=players.add, remove=players.discard)


@pytest.fixture
def device(monkeypatch):
    for setting in ("audio_buffer_length", "audio_desync_time_minor", "audio_desync_time_critical"):
        monkeypatch.setattr(AbstractAudioPlayer, setting, getattr(AbstractAudioPlayer, setting))
    return PygletAudioOutput()


@pytest.fixture
def windows(monkeypatch, device):
    """`device` starts with no output, as if there was none at launch."""
    name, windows = "pyglet.media.drivers.directsound", Windows()
    monkeypatch.setitem(sys.modules, f"{name}.interface", MagicMock())
    adaptation = importlib.import_module(f"{name}.adaptation")
    monkeypatch.setattr(adaptation, "interface", SimpleNamespace(DirectSoundDriver=windows.open))
    monkeypatch.setattr(adaptation, "PlayerWorkerThread", threadless_worker)
    monkeypatch.setattr(adaptation.DirectSoundAudioPlayer, "_write", count_as_written)
    monkeypatch.setattr(drivers, "_audio_driver", SilentDriver())
    monkeypatch.setenv("PYGLET_AUDIO", "directsound")
    device.needs_thread, device.time = False, lambda: windows.now
    yield windows
    drivers.get_audio_driver().delete()
    audio_output._driver_package.cache_clear()


def count_as_written(player, _audio, size):
    player._write_cursor += size


@pytest.fixture
def connected(device, windows):
    device.reconnect()
    return device


@pytest.fixture(scope="module")
def tune():
    """Holds the menu's tune, which its cache does only weakly."""
    (job := tune_job(MusicTrack.MENU)).result()
    return job


@pytest.fixture
def audio(device, windows, tune):
    clip_job(SoundCue.TICK, 0).result()
    audio = Audio(MagicMock(start=lambda job: job), device)
    audio.start()
    yield audio
    audio.close()


@pytest.mark.parametrize(
    ("system", "names"),
    [("win32", ["directsound"]), ("darwin", ["openal", "pulse"]), ("linux", ["openal", "pulse"])],
)
def test_each_systems_drivers(monkeypatch, system, names):
    monkeypatch.delenv("PYGLET_AUDIO")
    monkeypatch.setattr(startup, "sys", SimpleNamespace(platform=system))
    assert startup.audio_drivers() == names


def test_there_is_an_output_to_retry_unless_silence_is_asked_for(device, monkeypatch):
    assert open_audio_output() is None
    monkeypatch.delenv("PYGLET_AUDIO")
    assert open_audio_output().connected is False


@pytest.mark.parametrize("gain", [1, 0.64, 0.25, 0.01])
def test_directsound_plays_at_the_gain_that_is_asked_for(connected, gain):
    def heard():
        return 10 ** (channel._audio_player._ds_buffer.volume / 2000)  # from hundredths of a decibel

    channel = connected.start(MusicStream(), gain)
    assert heard() == pytest.approx(gain, rel=0.002)
    channel.set_gain(gain / 2)
    assert heard() == pytest.approx(gain / 2, rel=0.002)
    channel.stop()


def test_a_change_in_the_music_is_heard_within_half_a_second(connected):
    stream = MusicStream()
    channel = connected.start(stream, 1)
    assert 0.2 < stream.seconds_read < 0.5
    channel.stop()


@pytest.mark.parametrize("lead", [0.1, 3], ids=["a little", "far"])
def test_no_sound_is_cut_or_repeated_when_the_devices_clock_drifts(connected, windows, monkeypatch, lead):
    stream = MusicStream()
    channel = connected.start(stream, 1)
    monkeypatch.setattr(type(channel), "time", property(lambda _: windows.now + lead))
    windows.play(4)
    assert stream.seconds_read == pytest.approx(channel._audio_player._write_cursor / STEREO.bytes_per_second)
    channel.stop()


def test_sound_begins_when_an_output_is_plugged_in_after_the_launch(audio, windows):
    windows.has_output = False
    audio.set_music(MusicTrack.MENU)
    assert windows.play(10, audio) == 0
    windows.has_output = True
    windows.play(RETRY_SECONDS, audio)
    assert (windows.play(10, audio), windows.opened) == (10, 1)


@pytest.mark.parametrize("speed", [0, 8], ids=["stalls", "races"])
@pytest.mark.parametrize("music", [MusicTrack.MENU, None], ids=["in music", "with effects alone"])
def test_sound_comes_back_after_an_output(connected, audio, windows, music, speed):
    def seconds_heard_in(seconds):
        heard = 0
        for _ in range(round(seconds / 0.2)):
            audio.play(SoundCue.TICK)
            heard += windows.play(0.2, audio)
        return round(heard)

    audio.set_music(music)
    assert (seconds_heard_in(6), windows.opened) == (6, 1)
    windows.speed = speed
    seconds_heard_in(STALL_SECONDS + RETRY_SECONDS + 1)
    assert (seconds_heard_in(3), windows.opened) == (3, 2)


def test_neither_a_slow_start_nor_a_sleep_is_taken_for_a_loss(connected, audio, windows):
    audio.set_music(MusicTrack.MENU)
    windows.speed = 0
    windows.play(2.5, audio)
    windows.now += 3600
    windows.play(0.5, audio)
    windows.speed = 1
    assert (windows.play(5, audio), windows.opened) == (5, 1)


def test_a_sound_that_cannot_start_reports_it(connected, windows):
    windows.has_output = False
    channel = connected.start(MusicStream(), 1)
    assert channel.failed
    channel.stop()


def test_an_error_while_playing_is_reported_and_spares_pyglets_feeding_thread(device, monkeypatch):
    channel = device.start(MusicStream(), 1)
    assert not channel.failed
    monkeypatch.setattr(channel.source, "get_audio_data", MagicMock(side_effect=OSError))
    deadline = time.monotonic() + 10
    while not channel.failed:
        assert time.monotonic() < deadline
        time.sleep(0.005)
    assert drivers.get_audio_driver().worker.is_alive()
    channel.stop()
