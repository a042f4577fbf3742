"""pyglet makes the timbres, and the sampler moves them to any pitch without spoiling them."""

import numpy as np
import pytest
from pyglet.media import StaticSource
from pyglet.media.codecs import AudioData
from pyglet.media.synthesis import FlatEnvelope, Sine, SynthesisSource

from assets_gen.sound import instruments, synthesis
from assets_gen.sound.envelopes import HeldEnvelope, PluckEnvelope, SwellEnvelope
from assets_gen.sound.instruments import GLASS, HARP, REED, Instrument, Overtone
from assets_gen.sound.sampler import Noise, Tone
from assets_gen.sound.samples import FULL_SCALE, RATE

INSTRUMENTS = {name: value for name, value in vars(instruments).items() if isinstance(value, Instrument)}
STEADY = FlatEnvelope(1)


@pytest.fixture
def uncached(monkeypatch):
    for name in ("tone", "noise", "loudness"):
        monkeypatch.setattr(synthesis, name, getattr(synthesis, name).__wrapped__)


def spectrum(mono):
    """The amplitude at each whole number of hertz."""
    window = np.kaiser(len(mono), 14)
    return np.abs(np.fft.rfft(mono * window, RATE)) * 2 / window.sum()


def decibels(ratio):
    return 20 * np.log10(ratio)


def hertz(pitch):
    return 440 * 2 ** ((pitch - 69) / 12)


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_an_instrument_is_made_of_pyglets_sine_operators(name, uncached, monkeypatch):
    assert np.abs(Tone(INSTRUMENTS[name], 60, 0.4).render()).max() > 0.3
    monkeypatch.setattr(synthesis, "sine_operator", lambda *_, envelope: (0.0 for _ in envelope))
    assert not Tone(INSTRUMENTS[name], 60, 0.05).render().any()


@pytest.mark.parametrize(
    "make", [lambda: Tone(GLASS, 70, 0.05), lambda: Noise(500, 4000, 0.05, PluckEnvelope(0.002))]
)
@pytest.mark.parametrize("part", ["timbre", "envelope"])
def test_the_samples_are_those_that_a_synthesis_source_gave(make, part, uncached, monkeypatch):
    before = make().render()
    read = SynthesisSource.get_audio_data

    def upside_down(source, num_bytes):
        is_envelope = source.audio_format.sample_rate == synthesis.loudness(STEADY, 1).rate
        samples = np.frombuffer(read(source, num_bytes).data, np.int16)
        return AudioData((-samples if is_envelope == (part == "envelope") else samples).tobytes(), num_bytes)

    monkeypatch.setattr(SynthesisSource, "get_audio_data", upside_down)
    assert before.any()
    np.testing.assert_array_equal(make().render(), -before)


def test_a_timbre_is_made_once_in_small_slices_and_only_as_far_as_needed(monkeypatch):
    sizes = []
    read = SynthesisSource.get_audio_data
    monkeypatch.setattr(SynthesisSource, "get_audio_data", lambda self, n: sizes.append(n) or read(self, n))
    new = Instrument(PluckEnvelope(0.0123), (Overtone(1, 0.5), Overtone(2.5, 0.1)))
    held = Tone(new, 73, 0.5)
    slices = sum(1 for _ in held.prepare())
    assert slices == len(sizes) > 10
    assert max(sizes) <= 512
    assert sum(sizes) < 2 * 8000
    Tone(new, 73, 0.5).render(), Tone(new, 71, 0.5).render()
    assert len(sizes) == slices
    del held
    Tone(new, 73, 0.5).render()
    assert len(sizes) == 2 * slices, "dropped once nothing held it"


@pytest.mark.parametrize("pitch", [45, 69, 72, 74.85, 75, 99])
def test_a_transposed_tone_is_in_tune_as_bright_as_written_and_free_of_false_overtones(pitch):
    overtones = (Overtone(1, 0.6), Overtone(2.83, 0.2), Overtone(4, 0.1))
    heard = spectrum(Tone(Instrument(STEADY, overtones), pitch, 0.4).render())
    for ratio, level, _ in overtones:
        at = round(hertz(pitch) * ratio)
        assert decibels(heard[at] / level) == pytest.approx(0, abs=0.2)
        heard[at - 15 : at + 15] = 0
    assert decibels(heard.max()) < -65


@pytest.mark.parametrize("pitch", range(66, 79))
def test_an_overtone_decays_at_about_its_own_rate_at_every_pitch(pitch):
    tone = Tone(Instrument(STEADY, (Overtone(1, 0.9, damping=8),)), pitch, 0.4).render()
    first, second = tone.reshape(2, -1).std(axis=1)
    assert np.log(first / second) / 0.2 == pytest.approx(8, rel=0.2)


def test_overtones_too_high_to_play_are_left_out():
    heard = spectrum(Tone(Instrument(STEADY, (Overtone(1, 0.6), Overtone(6, 0.3))), 105, 0.1).render())
    assert heard[4000:].max() < 0.003
    with pytest.raises(ValueError, match="above 12000 Hz"):
        Tone(GLASS, 130, 0.1)


def test_a_sound_too_long_is_refused():
    with pytest.raises(ValueError, match="may last 30 s"):
        Tone(Instrument(STEADY, HARP.overtones[:1]), 0, 31).render()


def test_a_bend_of_twelve_semitones_ends_an_octave_higher():
    ending = Tone(Instrument(STEADY, REED.overtones), 69, 2, bend=12).render()[-RATE // 50 :]
    assert spectrum(ending).argmax() == pytest.approx(880, rel=0.02)


def test_a_note_scoops_up_to_its_pitch_and_then_shakes_about_it():
    tone = Tone(Instrument(STEADY, (Overtone(1, 0.9),), scoop=-2, vibrato=0.4), 69, 1).render()
    rising = np.flatnonzero((tone[:-1] < 0) & (tone[1:] >= 0))
    crossings = rising + tone[rising] / (tone[rising] - tone[rising + 1])
    semitones = 12 * np.log2(RATE / np.diff(crossings) / 440)
    assert semitones[0] == pytest.approx(-2, abs=0.2)
    assert (semitones[-200:].min(), semitones[-200:].max()) == pytest.approx((-0.4, 0.4), abs=0.02)


def test_noise_fills_its_band_and_keeps_some_air_above_it():
    noise = Noise(3500, 9000, 0.5, STEADY).render()
    power = np.abs(np.fft.rfft(noise, RATE)) ** 2
    at = {centre: np.sqrt(power[centre - 400 : centre + 400].mean()) for centre in (1200, 5600, 14_000)}
    assert noise.std() == pytest.approx(0.25, rel=0.01)
    assert decibels(at[1200] / at[5600]) < -25
    assert decibels(at[14_000] / at[5600]) == pytest.approx(-14, abs=3)


@pytest.mark.parametrize(
    "envelope", [PluckEnvelope(0.003), SwellEnvelope(0.3, 0.3), HeldEnvelope(0.03, 0.03)]
)
def test_an_envelope_also_shapes_pyglets_own_sources(envelope):
    data = StaticSource(Sine(0.1, 1000, envelope=envelope)).get_queue_source().get_audio_data(1 << 20).data
    sound = np.abs(np.frombuffer(data, np.int16) / FULL_SCALE)
    assert sound.max() > 0.8
    assert max(sound[:5].max(), sound[-50:].max()) < 0.01
