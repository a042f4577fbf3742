"""`Audio` and all below it, against a stand-in device that mixes as a real one does."""

import itertools
import math
import threading
import time
from functools import cache

import numpy as np
import pytest

from assets_gen.sound.samples import RATE
from gem_columns.audio import Audio, MusicTrack, SoundCue, clips, engine, tune_cache
from gem_columns.audio.clips import FIRST_STEPS, RECIPES, clip_job
from gem_columns.audio.effect_mixer import MAX_SOUNDS
from tools.fake_speaker import FakeChannel

pytestmark = pytest.mark.usefixtures("kept_timbres")

TICK = 0.02


@pytest.fixture
def just_launched(speaker, monkeypatch):
    """No clip or tune is ready."""
    monkeypatch.setattr(clips, "clip_job", cache(clips.clip_job.__wrapped__))
    monkeypatch.setattr(tune_cache, "tune_job", cache(tune_cache.tune_job.__wrapped__))


def clip(cue, variant=0):
    return clip_job(cue, variant).result()


def samples_of(clip):
    return FakeChannel(clip.source, 1).read(clip.source.duration)


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.mark.parametrize("cue", SoundCue)
def test_every_cue_is_audible_and_starts_and_ends_without_a_click(cue):
    for variant in range(len(RECIPES[cue])):
        sound = samples_of(clip(cue, variant))
        peak = np.abs(sound).max()
        assert 0.02 < peak < 0.5
        assert max(np.abs(sound[:2]).max(), np.abs(sound[-16:]).max()) < peak / 200
        assert abs(sound.mean()) < peak / 100


def test_no_two_cues_are_alike():
    def spectrogram(cue):
        sound = FakeChannel(clip(cue).source, 1).read(0.5).mean(axis=1)
        levels = np.abs(np.fft.rfft(sound.reshape(-1, 1000) * np.hanning(1000))).ravel()
        return levels / np.linalg.norm(levels)

    pictures = {cue: spectrogram(cue) for cue in SoundCue}
    assert [(a, b) for a, b in itertools.combinations(SoundCue, 2) if pictures[a] @ pictures[b] > 0.9] == []


def test_each_cue_and_step_starts_its_own_sound(audio, speaker):
    for cue in SoundCue:
        for step in FIRST_STEPS.get(cue, [1]):
            audio.play(cue, step)
            assert speaker.listen(audio, 0.1) == [(cue, step)]


def test_a_chain_beyond_the_scale_keeps_its_top_note(audio, speaker):
    audio.play(SoundCue.CLEAR, 99)
    audio.play(SoundCue.CLEAR, 0)
    assert speaker.listen(audio) == [(SoundCue.CLEAR, 14), (SoundCue.CLEAR, 1)]


def test_a_chain_ends_more_grandly_from_4_7_and_10(audio, speaker):
    for length in range(1, 13):
        audio.play(SoundCue.CHAIN_END, length)
    assert [heard.step for heard in speaker.listen(audio)] == [2, 2, 2, 4, 4, 4, 7, 7, 7, 10, 10, 10]


def test_a_cues_variants_take_turns(audio, speaker):
    for _ in range(4):
        audio.play(SoundCue.MOVE)
        speaker.listen(audio, 0.04)
    assert [channel.source for channel in speaker.channels] == [
        clip(SoundCue.MOVE, n).source for n in (0, 1, 2, 0)
    ]


def test_the_speaker_knows_the_track(audio, speaker):
    for track in (MusicTrack.MENU, MusicTrack.PLAY, None, MusicTrack.MENU):
        audio.set_music(track)
        speaker.listen(audio, 0.1)
        assert speaker.track is track


def test_the_menus_sounds_are_made_first_and_only_by_the_worker(just_launched, audio, speaker, worker):
    def made():
        return {cue for cue in SoundCue if clips.clip_job(cue, 0).done}

    audio.set_music(MusicTrack.MENU)
    speaker.record(audio, 1)
    assert (speaker.track, made()) == (None, set())
    worker.finish()
    assert made() == {SoundCue.MENU_MOVE, SoundCue.MENU_SELECT, SoundCue.MENU_BACK}
    speaker.listen(audio)
    assert speaker.track is MusicTrack.MENU
    worker.finish()
    assert made() == set(SoundCue) - {SoundCue.FANFARE}
    assert tune_cache.tune_job(MusicTrack.PLAY).progress is None


def test_a_tune_starts_before_all_of_it_is_made(just_launched, audio, speaker):
    audio.set_music(MusicTrack.PLAY)
    job = tune_cache.tune_job(MusicTrack.PLAY)
    while not speaker.track:
        assert job.step()
        assert audio.catch_up() < math.inf
    assert 0 < job.progress < 8


@pytest.mark.parametrize(("delay", "sounds"), [(0.1, 1), (1, 0)])
def test_a_cue_wanted_before_it_is_made_is_played_unless_it_comes_too_late(
    just_launched, audio, speaker, delay, sounds
):
    audio.play(SoundCue.DROP)
    assert audio.catch_up() < 0.05
    speaker.listen(audio, delay)
    assert speaker.channels == []
    clips.clip_job(SoundCue.DROP, 0).result()
    speaker.listen(audio)
    assert len(speaker.channels) == sounds


def test_a_cue_wanted_early_is_made_ahead_of_its_turn(just_launched, audio, speaker, worker):
    audio.set_music(MusicTrack.MENU)
    audio.play(SoundCue.RISE)
    speaker.listen(audio)
    worker.finish()
    assert clips.clip_job(SoundCue.RISE, 0).done
    assert not clips.clip_job(SoundCue.MOVE, 0).done


def test_a_long_chain_stands_out_over_urgent_music_and_nothing_clips(audio, speaker):
    audio.set_music(MusicTrack.PLAY)
    audio.set_urgent(True)
    tune = speaker.record(audio, 2)
    assert tune.std() > 0.02
    assert speaker.channels[0].source.wanted.urgent
    for step in range(1, 15):
        audio.play(SoundCue.CLEAR, step)
        sound = speaker.record(audio, 0.3)
        assert sound[: RATE // 10].std() > 1.5 * tune.std()
        assert np.abs(sound).max() < 1
    for step in range(1, MAX_SOUNDS):
        audio.play(SoundCue.CLEAR, step)
    audio.play(SoundCue.BURST)
    assert np.abs(speaker.record(audio, 2)).max() < 1


def test_sounds_that_would_clip_together_are_all_turned_down_and_none_is_dropped(audio, speaker):
    audio.play(SoundCue.BURST)
    speaker.listen(audio, 0.04)
    cues = [SoundCue.BURST, SoundCue.CLEAR, SoundCue.STAGE, SoundCue.LEVEL]
    for cue in cues[1:]:
        audio.play(cue)
    speaker.listen(audio)
    gains = [channel.gain for channel in speaker.channels]
    assert 0.6 < sum(clip(cue).peak_after(0) * gain for cue, gain in zip(cues, gains, strict=True)) < 0.65
    assert len(set(gains)) == 1


def test_two_thousand_effects_in_bursts_leave_the_players_bounded(audio, speaker):
    cues = itertools.cycle(SoundCue)
    most = 0
    for _ in range(100):
        for step in range(20):
            audio.play(next(cues), step)
        assert np.abs(speaker.record(audio, 0.04)).max() < 0.66
        most = max(most, len(speaker.channels))
    assert most == MAX_SOUNDS
    speaker.record(audio, 8)  # the fanfare may be among the last
    assert speaker.channels == []


def test_a_doubled_or_stale_request_is_dropped(audio, speaker):
    audio.play(SoundCue.LAND)
    speaker.now += 1
    audio.play(SoundCue.LOCK)
    audio.play(SoundCue.LOCK)
    assert speaker.listen(audio) == [(SoundCue.LOCK, 1)]


def test_paused_music_frees_its_player_sleeps_and_carries_on_later(audio, speaker):
    audio.set_music(MusicTrack.PLAY)
    opening = speaker.record(audio, 2)
    audio.set_music(None)
    speaker.record(audio, 3)
    assert speaker.channels == []
    assert audio.catch_up() == math.inf
    audio.set_music(MusicTrack.PLAY)
    resumed = speaker.record(audio, 2)
    assert resumed.std() > 0.02
    assert np.corrcoef(opening[RATE:, 0], resumed[RATE:, 0])[0, 1] < 0.5


def test_the_music_volume_applies_at_once_and_zero_frees_the_player(audio, speaker):
    audio.set_music(MusicTrack.MENU)
    speaker.record(audio, 0.1)
    audio.set_volumes(music=0.5, effects=1)
    speaker.record(audio, TICK)
    assert [channel.gain for channel in speaker.channels] == [0.25]
    audio.set_volumes(music=0, effects=1)
    assert not speaker.record(audio, 2).any()
    assert speaker.channels == []


def test_until_there_is_an_output_it_is_sought_and_nothing_is_made(just_launched, audio, speaker, worker):
    speaker.connected = False
    audio.set_music(MusicTrack.MENU)
    for tries in range(3):
        audio.play(SoundCue.GO)
        assert (audio.catch_up(), speaker.reconnections) == (engine.RETRY_SECONDS, tries)
        speaker.now += engine.RETRY_SECONDS
    worker.finish()
    assert clips.clip_job.cache_info().currsize == tune_cache.tune_job.cache_info().currsize == 0


def test_a_lost_device_means_silence_and_a_later_retry(audio, speaker):
    audio.set_music(MusicTrack.MENU)
    speaker.record(audio, 1)
    speaker.channels[0].failed = True
    speaker.record(audio, 1)
    audio.play(SoundCue.DROP)
    assert not speaker.record(audio, 1).any()
    assert (speaker.channels, speaker.reconnections) == ([], 0)
    assert speaker.record(audio, engine.RETRY_SECONDS).any()
    assert speaker.reconnections == 1


def test_nothing_is_heard_before_the_start_or_after_the_close(worker, speaker):
    audio = Audio(worker, speaker)
    audio.set_music(MusicTrack.MENU)
    audio.play(SoundCue.WIN)
    assert (speaker.listen(audio), speaker.track) == ([], None)
    audio.start()
    assert (speaker.listen(audio), speaker.track) == ([(SoundCue.WIN, 1)], MusicTrack.MENU)
    audio.close()
    audio.start()
    audio.play(SoundCue.GO)
    assert (speaker.listen(audio), speaker.channels) == ([], [])


def test_a_device_that_needs_a_thread_has_one_until_it_is_closed(worker, speaker):
    speaker.needs_thread = True
    threads = set(threading.enumerate())
    audio = Audio(worker, speaker)
    audio.set_volumes(music=0.5, effects=0)
    audio.set_music(MusicTrack.MENU)
    audio.play(SoundCue.WIN)
    audio.start()
    wait_for(lambda: audio.players == 1)
    audio.set_volumes(music=0.5, effects=7)
    audio.play(SoundCue.GAME_OVER)
    wait_for(lambda: audio.players == 2)
    assert speaker.heard == [(SoundCue.GAME_OVER, 1)]
    assert [channel.gain for channel in speaker.channels] == [0.25, 1]
    audio.close()
    assert not speaker.channels
    assert set(threading.enumerate()) <= threads


def test_with_no_device_audio_does_no_work(just_launched, worker):
    threads = set(threading.enumerate())
    audio = Audio(worker, None)
    audio.start()
    audio.set_music(MusicTrack.PLAY)
    audio.play(SoundCue.GO)
    worker.finish()
    assert set(threading.enumerate()) <= threads
    assert clips.clip_job.cache_info().currsize == tune_cache.tune_job.cache_info().currsize == 0
    audio.close()
