"""The animals' calls, and the journey's cues."""

import itertools
from functools import cache

import numpy as np
import pytest

from assets_gen.art import Animal
from assets_gen.sound import animal_calls, effects
from assets_gen.sound.formant_synthesis import VoicedSyllable, VoiceQuality
from assets_gen.sound.samples import RATE, frames_in
from assets_gen.sound.weak_cache import weak_cache
from gem_columns.audio import AnimalCall, CallKind, SoundCue, clips
from tests.helpers import finish
from tools.fake_speaker import PlayedCue

pytestmark = pytest.mark.usefixtures("kept_timbres")

CALLS = [AnimalCall(animal, voice) for animal in Animal for voice in CallKind]


@cache
def samples_of(call):
    return finish(animal_calls.call(*call).mix())


def loudest_decibels(samples):
    """Over a fifth of a second, counting the treble 4 dB up, as the ear does."""
    hertz = np.fft.rfftfreq(samples.shape[1], 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(samples) * np.sqrt(1 + 1.5 * hertz**2 / (hertz**2 + 1500**2)))
    energy, frames = np.cumsum(np.square(heard).sum(axis=0)), frames_in(0.2)
    return 10 * np.log10((energy[frames:] - energy[:-frames]).max() / frames)


@cache
def attacks_decibels():
    return loudest_decibels(finish(effects.attack().mix()))


def spectrum(mono):
    return np.abs(np.fft.rfft(mono, RATE))


@pytest.mark.parametrize("animal", Animal)
def test_a_call_is_short_and_about_as_loud_as_an_attack_with_no_click(animal):
    attack = attacks_decibels()
    for voice in CallKind:
        dry = max(
            timed.start + timed.sound.frames / RATE for timed in animal_calls.call(animal, voice).sounds
        )
        assert 0.25 <= dry <= 0.9
        sound = samples_of(AnimalCall(animal, voice))
        peak = np.abs(sound).max()
        assert peak < 0.3
        assert abs(loudest_decibels(sound) - attack) < 4
        assert max(np.abs(sound[:, :2]).max(), np.abs(sound[:, -16:]).max()) < peak / 200
        # A click inside it would reach the very top of the spectrum, where only a hiss belongs.
        if animal is not Animal.SNAKE:
            assert (
                spectrum(sound[0] * np.hanning(sound.shape[1]))[14_000:].max()
                < spectrum(sound[0]).max() / 1000
            )


def test_no_two_calls_are_alike():
    def spectrogram(call):
        sound = np.pad(samples_of(call)[0], (0, RATE))[:RATE]
        levels = np.abs(np.fft.rfft(sound.reshape(-1, 1000) * np.hanning(1000))).ravel()
        return levels / np.linalg.norm(levels)

    pictures = {call: spectrogram(call) for call in CALLS}
    assert [(a, b) for a, b in itertools.combinations(CALLS, 2) if pictures[a] @ pictures[b] > 0.8] == []


def test_a_cry_has_its_pitch_and_its_vowel():
    ah, ee = (
        spectrum(VoicedSyllable(VoiceQuality(breath=0), 0.5, (200, 200), vowel).render()) for vowel in "ai"
    )
    assert 100 + ah[100:300].argmax() == pytest.approx(200, abs=3)
    assert ah.argmax() == pytest.approx(800, abs=10)
    assert ee[2100:2500].max() > 3 * ah[2100:2500].max()


def test_each_call_starts_its_own_sound(audio, speaker):
    for call in [AnimalCall("cat", voice) for voice in CallKind] + [AnimalCall(Animal.OX, CallKind.HURT)]:
        audio.speak(*call)
        assert speaker.listen(audio, 0.1) == [PlayedCue(call)]
    assert np.abs(speaker.record(audio, 0.3)).max() > 0.05


def test_an_animal_does_not_stammer(audio, speaker):
    for _ in range(4):
        audio.speak("pig", CallKind.HURT)
        speaker.listen(audio, 0.2)
    assert len(speaker.heard) == 2


def test_an_unknown_animal_is_refused(audio):
    with pytest.raises(ValueError, match="no animal is called 'unicorn'"):
        audio.speak("unicorn", CallKind.GREETING)


def test_calls_are_made_only_when_asked_for_and_only_three_animals_are_kept(audio, worker, monkeypatch):
    monkeypatch.setattr(clips, "call_job", weak_cache(clips.call_job.__wrapped__))

    def made():
        audio.catch_up()
        worker.finish()
        return {call.animal for call in CALLS if clips.call_job(call).done}

    assert made() == set()
    audio.prepare_voice("rat")
    assert made() == {"rat"}
    for animal in ("cat", "dog", "cat", "rabbit"):
        audio.prepare_voice(animal)
    assert made() == {"cat", "dog", "rabbit"}


def test_the_fanfare_is_made_when_asked_for_and_waited_for(audio, speaker, worker, monkeypatch):
    fanfare = clips.clip_job.__wrapped__(SoundCue.FANFARE, 0)
    others = clips.clip_job
    monkeypatch.setattr(
        clips, "clip_job", lambda cue, n: fanfare if cue is SoundCue.FANFARE else others(cue, n)
    )
    audio.play(SoundCue.FANFARE)
    speaker.listen(audio, 1)
    assert speaker.channels == []
    worker.finish()
    speaker.listen(audio)
    assert [channel.source for channel in speaker.channels] == [fanfare.result().source]
    assert 3 < fanfare.result().source.duration < 5


def test_each_star_rings_higher():
    hertz = [700 + spectrum(finish(effects.star(step).mix())[1])[700:].argmax() for step in (1, 2, 3)]
    assert all(higher > 1.11 * lower for lower, higher in itertools.pairwise(hertz))
