"""The workarounds for pyglet's drivers that can be shown with no sound server. See also tests/e2e."""

import gc
import importlib
import sys
import time
from unittest.mock import MagicMock

import pytest
from pyglet.media import drivers
from pyglet.media.drivers.base import AbstractAudioPlayer

from assets_gen.sound.music_stream import MusicStream
from assets_gen.sound.samples import STEREO
from gem_columns.app.pyglet_patches.audio_output import PygletAudioOutput, open_audio_output
from gem_columns.audio import Audio, MusicTrack, engine
from gem_columns.audio.tune_cache import tune_job


@pytest.fixture
def device(monkeypatch):
    for setting in ("audio_buffer_length", "audio_desync_time_minor", "audio_desync_time_critical"):
        monkeypatch.setattr(AbstractAudioPlayer, setting, getattr(AbstractAudioPlayer, setting))
    return PygletAudioOutput()


class Voice:
    """An XAudio2 source voice that plays when it is told to."""

    is_emitter = False
    samples_played_at_last_recycle = 0

    def __init__(self):
        self.samples_played = self.submitted = 0
        self.buffer_ends = []

    def submit_buffer(self, audio):
        self.submitted += audio.length // STEREO.bytes_per_frame
        self.buffer_ends.append(self.submitted)

    @property
    def buffers_queued(self):
        return len(self.buffer_ends)

    def play(self):
        pass

    stop = play


class XAudio2:
    """pyglet's own XAudio2 driver and player, over a stand-in for its layer of Windows calls."""

    def __init__(self, driver):
        self.driver = driver
        self.plugged_in = True
        self.in_use = {}
        self.to_reset = []
        driver._xa2_driver.get_source_voice = self.get_source_voice
        driver._xa2_driver.return_voice = lambda voice, _: self.in_use.pop(voice)

    def get_source_voice(self, _format, player):
        if not self.plugged_in:
            raise AttributeError("'NoneType' object has no attribute 'CreateSourceVoice'")
        voice = Voice()
        self.in_use[voice] = player
        return voice

    def unplug(self):
        """As `_shutdown_xaudio2` does."""
        self.plugged_in = False
        for player in self.in_use.values():
            player.on_driver_destroy()
            self.to_reset.append(player.player)
        self.in_use.clear()

    def replug(self):
        """As `_check_state` does."""
        self.plugged_in = True
        while self.to_reset:
            self.to_reset.pop().dispatch_event("on_driver_reset")

    def play(self, seconds):
        """Returns how many of the seconds had sound."""
        frames = 0
        for _ in range(round(seconds * 10)):
            for voice, player in self.in_use.items():
                count = min(voice.submitted - voice.samples_played, STEREO.sample_rate // 10)
                voice.samples_played += count
                frames += count
                while voice.buffer_ends and voice.buffer_ends[0] <= voice.samples_played:
                    voice.buffer_ends.pop(0)
                    player.on_buffer_end(0)
                player.work()
        return frames / STEREO.sample_rate


@pytest.fixture
def xaudio2(monkeypatch):
    package = "pyglet.media.drivers.xaudio2"
    monkeypatch.setitem(sys.modules, f"{package}.interface", MagicMock(create_xa2_buffer=lambda audio: audio))
    adaptation = importlib.import_module(f"{package}.adaptation")
    monkeypatch.setattr(adaptation, "PlayerWorkerThread", MagicMock)
    monkeypatch.setattr(drivers, "_audio_driver", adaptation.XAudio2Driver())
    return XAudio2(drivers.get_audio_driver())


def test_pyglets_silent_driver_is_no_device_and_any_other_is_one(device, request):
    assert open_audio_output() is None
    request.getfixturevalue("xaudio2")
    assert isinstance(open_audio_output(), PygletAudioOutput)


def test_a_change_in_the_music_is_heard_within_half_a_second(device, xaudio2):
    stream = MusicStream()
    channel = device.start(stream, 1)
    assert 0.2 < stream.seconds_read < 0.5
    channel.stop()


@pytest.mark.parametrize("lead", [0.1, 3], ids=["a little", "far"])
def test_no_sound_is_cut_or_repeated_when_the_devices_clock_drifts(device, xaudio2, monkeypatch, lead):
    stream = MusicStream()
    channel = device.start(stream, 1)
    (voice,) = xaudio2.in_use
    drifted = property(lambda _: voice.samples_played / STEREO.sample_rate + lead)
    monkeypatch.setattr(type(channel), "time", drifted)
    xaudio2.play(4)
    assert stream.seconds_read == pytest.approx(voice.submitted / STEREO.sample_rate)
    channel.stop()


@pytest.mark.parametrize("seconds_unplugged", [0, 20])
def test_the_music_comes_back_when_windows_has_its_device_again(device, xaudio2, seconds_unplugged):
    (_kept := tune_job(MusicTrack.MENU)).result()  # the cache holds it only weakly
    clock = [0.0]
    device.needs_thread, device.time = False, lambda: clock[0]
    audio = Audio(MagicMock(start=lambda job: job), device)

    def seconds_heard_in(seconds):
        heard = 0
        for _ in range(int(seconds)):
            audio.catch_up()
            heard += xaudio2.play(1)
            clock[0] += 1
        return heard

    audio.set_music(MusicTrack.MENU)
    audio.start()
    assert seconds_heard_in(2) == 2
    xaudio2.unplug()
    assert seconds_heard_in(seconds_unplugged) == 0
    xaudio2.replug()
    seconds_heard_in(engine.RETRY_SECONDS + 1)
    assert seconds_heard_in(3) == 3
    assert drivers.get_audio_driver() is xaudio2.driver
    audio.close()


def test_a_sound_that_ended_while_the_device_was_away_can_still_be_told_of_its_return(device, xaudio2):
    channel = device.start(MusicStream(), 1)
    xaudio2.unplug()
    channel.stop()
    del channel
    xaudio2.driver.worker.reset_mock()  # its record of calls would keep the channel alive
    gc.collect()
    xaudio2.replug()  # on the game's thread, where a ReferenceError would end the game
    assert xaudio2.play(1) == 0


def test_a_sound_that_cannot_start_reports_it(device, xaudio2):
    xaudio2.unplug()
    channel = device.start(MusicStream(), 1)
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
