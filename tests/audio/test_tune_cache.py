"""Tunes are made when they are first needed, and dropped when they are left."""

import weakref
from contextlib import closing

import pytest

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.envelopes import PluckEnvelope
from assets_gen.sound.instruments import Instrument, Overtone
from assets_gen.sound.synthesis import Timbre
from assets_gen.sound.weak_cache import weak_cache
from gem_columns.audio import Audio, MusicTrack, tune_cache
from tools import fake_speaker


@pytest.fixture
def timbres(monkeypatch):
    """Those in memory. Each track becomes a tiny tune, with one timbre and a bar to the second."""
    for track in MusicTrack:
        instrument = Instrument(PluckEnvelope(0.01), (Overtone(1, 0.5, damping=track.value / 7),))
        section = Section("|".join(["A3"] * 20), [Part(InstrumentPreset(instrument, 0.2, 0, 0.6), "0 0")])
        monkeypatch.setitem(tune_cache.TUNES, track, Tune([section], (1, 1), tempo=120, urgent_tempo=140))
    monkeypatch.setattr(tune_cache, "tune_job", weak_cache(tune_cache.tune_job.__wrapped__))
    monkeypatch.setattr(fake_speaker, "_make_tune", lambda track: None)
    alive, make = weakref.WeakSet(), Timbre.__init__

    def note_and_make(timbre, signal, rate, **gain):
        if gain:  # an envelope has none
            alive.add(timbre)
        make(timbre, signal, rate, **gain)

    monkeypatch.setattr(Timbre, "__init__", note_and_make)
    return alive


@pytest.fixture
def audio(speaker, timbres, worker):
    with closing(Audio(worker, speaker)) as audio:
        audio.set_volumes(music=1, effects=0)
        audio.start()
        yield audio


@pytest.fixture
def go_to(audio, speaker, worker):
    def go_to(track, seconds=1):
        audio.set_music(track)
        speaker.listen(audio)
        worker.finish()
        speaker.record(audio, seconds)
        assert speaker.track is track
        return speaker.channels[0].source.wanted if track else None

    return go_to


def test_only_the_tune_that_is_playing_stays_in_memory(go_to, timbres):
    for track in MusicTrack:
        go_to(track)
        assert len(timbres) == 1


def test_the_old_tune_plays_on_until_the_new_one_is_made(go_to, audio, speaker):
    forge = go_to(MusicTrack.FORGE)
    audio.set_music(MusicTrack.DESERT)
    audio.set_intensity(2)
    assert speaker.record(audio, 3).reshape(6, -1).std(axis=1).min() > 0.005
    assert (speaker.track, forge.intensity) == (MusicTrack.FORGE, 2)
    assert go_to(MusicTrack.DESERT).intensity == 2


def test_a_prepared_tune_starts_at_once_and_only_the_latest_is_kept(go_to, audio, speaker, worker, timbres):
    go_to(MusicTrack.FORGE)
    for track in (MusicTrack.BAMBOO, MusicTrack.DESERT):
        audio.prepare_music(track)
        speaker.listen(audio)
        worker.finish()
        assert (speaker.track, len(timbres)) == (MusicTrack.FORGE, 2)
    audio.set_music(MusicTrack.DESERT)
    speaker.listen(audio)
    assert speaker.track is MusicTrack.DESERT


def test_a_paused_tune_is_kept_and_a_dropped_one_carries_on_from_its_bar(go_to):
    forge = go_to(MusicTrack.FORGE, seconds=5)
    go_to(None, seconds=3)
    assert go_to(MusicTrack.FORGE) is forge
    left_at = forge.bar
    go_to(MusicTrack.MENU)
    assert go_to(MusicTrack.FORGE, seconds=0.1).bar == left_at > 5


def test_nothing_is_made_while_the_music_is_turned_off(audio, speaker, worker, timbres):
    audio.set_volumes(music=0, effects=0)
    audio.set_music(MusicTrack.FORGE)
    audio.prepare_music(MusicTrack.DESERT)
    speaker.listen(audio)
    worker.finish()
    assert not timbres
