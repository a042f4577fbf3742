"""The audio engine against a stand-in device that mixes as a real one does, on a clock of its own."""

import itertools
import threading
import time

import numpy as np
import pytest

from assets_gen.sound.samples import FULL_SCALE, RATE, STEREO
from gem_columns.audio import Audio, Cue, Track, engine
from gem_columns.audio.bank import RECIPES, Bank
from gem_columns.audio.cues import Request, Wishes
from gem_columns.audio.output import DeviceChannel, Endless
from gem_columns.audio.voices import MAX_VOICES

TICK = 0.02


class FakeChannel:
    def __init__(self, source, gain):
        self.source = Endless(source)
        self.gain = gain
        self.failed = False
        self.stopped = False

    def set_gain(self, gain):
        self.gain = gain

    def stop(self):
        self.stopped = True

    def read(self, seconds):
        data = self.source.get_audio_data(round(seconds * RATE) * STEREO.bytes_per_frame).data
        return np.frombuffer(data, np.int16).reshape(-1, 2) * (self.gain / FULL_SCALE)


class Device:
    def __init__(self):
        self.started = []

    def start(self, source, gain):
        self.started.append(FakeChannel(source, gain))
        return self.started[-1]

    @property
    def live(self):
        return [channel for channel in self.started if not channel.stopped]


class Rig(Device):
    def __init__(self):
        super().__init__()
        self.wishes = Wishes()
        self.engine = engine.Engine(self.wishes, self.start)
        self.now = 0.0
        self.due = 0.0

    def play(self, cue, step=1):
        self.wishes.requests.append(Request(cue, step, self.now))

    def run(self, seconds):
        """What is heard meanwhile. Like the sound thread, it steps when woken and then only when due."""
        self.due = self.now
        mix = np.zeros((round(seconds / TICK), round(TICK * RATE), 2))
        for piece in mix:
            if self.now >= self.due:
                self.due = self.engine.step(self.now)
            for channel in self.live:
                piece += channel.read(TICK)
            self.now += TICK
        return mix.reshape(-1, 2)


@pytest.fixture(scope="module")
def bank():
    prepared = Bank()
    list(prepared.prepare())
    return prepared


@pytest.fixture
def rig(bank, monkeypatch):
    monkeypatch.setattr(engine, "Bank", lambda: bank)
    return Rig()


def samples_of(clip):
    return FakeChannel(clip.source, 1).read(clip.source.duration)


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.mark.parametrize("cue", Cue)
def test_every_cue_is_audible_and_starts_and_ends_without_a_click(cue, bank):
    for step in range(1, len(RECIPES[cue]) + 1):
        sound = samples_of(bank.clip(cue, step))
        peak = np.abs(sound).max()
        assert 0.02 < peak < 0.4
        assert max(np.abs(sound[:2]).max(), np.abs(sound[-16:]).max()) < peak / 200
        assert abs(sound.mean()) < peak / 100


def test_no_two_cues_are_alike(bank):
    def spectrogram(cue):
        sound = FakeChannel(bank.clip(cue).source, 1).read(0.5).mean(axis=1)
        levels = np.abs(np.fft.rfft(sound.reshape(-1, 1000) * np.hanning(1000))).ravel()
        return levels / np.linalg.norm(levels)

    pictures = {cue: spectrogram(cue) for cue in Cue}
    assert [(a, b) for a, b in itertools.combinations(Cue, 2) if pictures[a] @ pictures[b] > 0.9] == []


def test_a_clip_wanted_before_it_is_prepared_is_the_same(bank):
    hurried = Bank().clip(Cue.CLEAR, 3)
    np.testing.assert_array_equal(samples_of(hurried), samples_of(bank.clip(Cue.CLEAR, 3)))


def test_a_chain_beyond_the_scale_keeps_its_top_note(bank):
    assert bank.clip(Cue.CLEAR, 99) is bank.clip(Cue.CLEAR, 14) is not bank.clip(Cue.CLEAR, 13)
    assert bank.clip(Cue.CLEAR, 0) is bank.clip(Cue.CLEAR, 1)


def test_a_long_chain_stands_out_over_urgent_music_and_nothing_clips(rig):
    rig.wishes.track, rig.wishes.urgent = Track.PLAY, True
    music = rig.run(2)
    assert music.std() > 0.02
    for step in range(1, 15):
        rig.play(Cue.CLEAR, step)
        sound = rig.run(0.3)
        assert sound[: RATE // 10].std() > 1.5 * music.std()
        assert np.abs(sound).max() < 1
    for step in range(1, MAX_VOICES):
        rig.play(Cue.CLEAR, step)
    rig.play(Cue.BURST)
    assert np.abs(rig.run(2)).max() < 1


def test_sounds_that_would_clip_together_are_all_turned_down_and_none_is_dropped(rig, bank):
    rig.play(Cue.BURST)
    rig.run(0.04)
    cues = [Cue.BURST, Cue.CLEAR, Cue.STAGE, Cue.LEVEL]
    for cue in cues[1:]:
        rig.play(cue)
    rig.run(TICK)
    peaks = [bank.clip(cue).peak_after(0) * channel.gain for cue, channel in zip(cues, rig.live, strict=True)]
    assert 0.6 < sum(peaks) < 0.65
    assert len({channel.gain for channel in rig.live}) == 1


def test_two_thousand_effects_in_bursts_leave_the_players_bounded(rig):
    cues = itertools.cycle(Cue)
    most = 0
    for _ in range(100):
        for step in range(20):
            rig.play(next(cues), step)
        assert np.abs(rig.run(0.04)).max() < 0.66
        most = max(most, len(rig.live))
    assert most == MAX_VOICES
    rig.run(3)
    assert rig.live == []


def test_a_doubled_or_stale_request_is_dropped(rig):
    rig.wishes.requests.append(Request(Cue.LAND, 1, rig.now - 1))
    rig.play(Cue.LOCK)
    rig.play(Cue.LOCK)
    rig.run(TICK)
    assert len(rig.started) == 1


def test_paused_music_frees_its_player_sleeps_and_carries_on_later(rig):
    rig.wishes.track = Track.PLAY
    opening = rig.run(2)
    rig.wishes.track = None
    rig.run(3)
    assert rig.live == []
    assert rig.due == float("inf")
    rig.wishes.track = Track.PLAY
    resumed = rig.run(2)
    assert resumed.std() > 0.02
    assert np.corrcoef(opening[RATE:, 0], resumed[RATE:, 0])[0, 1] < 0.5


def test_the_music_volume_applies_at_once_and_zero_frees_the_player(rig):
    rig.wishes.track = Track.MENU
    rig.run(0.1)
    rig.wishes.music_gain = 0.25
    rig.run(TICK)
    assert [channel.gain for channel in rig.live] == [0.25]
    rig.wishes.music_gain = 0
    assert not rig.run(2).any()
    assert rig.live == []


@pytest.mark.parametrize(
    "lose",
    [lambda channel: setattr(channel, "failed", True), lambda channel: channel.read(5)],
    ids=["it reports an error", "it swallows sound"],
)
def test_a_lost_device_means_silence_and_a_later_retry(rig, lose):
    rig.wishes.track = Track.MENU
    rig.run(1)
    lose(rig.live[0])
    rig.run(1)
    rig.play(Cue.DROP)
    assert not rig.run(1).any()
    assert rig.live == []
    assert rig.run(engine.RETRY_SECONDS).any()


def test_a_driver_error_is_reported_rather_than_raised(bank, monkeypatch):
    def unplugged(*_):
        raise OSError

    clip = bank.clip(Cue.MOVE)
    working = DeviceChannel(clip.source, 1)
    assert not working.failed
    monkeypatch.setattr(working._audio_player, "dispatch_media_events", unplugged)
    wait_for(lambda: working.failed)
    working.stop()

    monkeypatch.setattr("pyglet.media.player.get_audio_driver", unplugged)
    stillborn = DeviceChannel(clip.source, 1)
    assert stillborn.failed
    stillborn.stop()


def test_audio_waits_for_the_first_frame_then_plays_from_its_thread_until_closed():
    device = Device()
    threads = set(threading.enumerate())
    audio = Audio(device.start)
    audio.set_volumes(music=0.5, effects=0)
    audio.set_music(Track.MENU)
    audio.play(Cue.WIN)
    audio.update(0)
    assert set(threading.enumerate()) == threads

    audio.update(0)
    wait_for(lambda: audio.players == 1)
    audio.set_volumes(music=0.5, effects=7)
    wait_for(lambda: audio.play(Cue.GAME_OVER) or len(device.started) > 1)
    assert [channel.gain for channel in device.started[:2]] == [0.25, 1]
    audio.close()
    wait_for(lambda: not device.live and set(threading.enumerate()) == threads)


def test_with_no_device_audio_does_no_work():
    threads = set(threading.enumerate())
    audio = Audio()
    audio.set_music(Track.PLAY)
    for cue in Cue:
        audio.play(cue)
        audio.update(0)
    assert set(threading.enumerate()) == threads
    audio.close()
