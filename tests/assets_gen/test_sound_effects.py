import itertools

import numpy as np
import pytest
from pyglet.media import StaticSource
from pyglet.media.synthesis import Sine, SynthesisSource

from assets_gen.sound import effects
from assets_gen.sound.envelopes import Strike, Swell
from assets_gen.sound.instruments import GLASS, REED
from assets_gen.sound.notation import pitch, read_bar
from assets_gen.sound.room import BLOCK, reverberate
from assets_gen.sound.samples import FULL_SCALE, RATE
from assets_gen.sound.sources import Tone


def strongest_hertz(mono):
    return np.abs(np.fft.rfft(mono, RATE)).argmax()


def read_all(source):
    data = StaticSource(source).get_queue_source().get_audio_data(1 << 24).data
    return np.frombuffer(data, np.int16).reshape(-1, source.audio_format.channels).T / FULL_SCALE


def test_a_tone_is_in_tune():
    assert strongest_hertz(Tone(GLASS, pitch("A5"), 0.5).render()) == pytest.approx(880, abs=2)


def test_a_bend_of_twelve_semitones_ends_an_octave_higher():
    ending = Tone(REED, pitch("A4"), 2, bend=12).waveform()[-RATE // 50 :]
    assert strongest_hertz(ending) == pytest.approx(880, rel=0.02)


def test_each_link_of_a_chain_is_at_least_a_tone_higher():
    hertz = [strongest_hertz(effects.clear(link).render()[0]) for link in range(len(effects.CHAIN_PITCHES))]
    assert len(hertz) >= 12
    assert all(higher > 1.11 * lower for lower, higher in itertools.pairwise(hertz))


def test_pyglet_reads_an_effect_as_a_stereo_synthesis_source():
    effect = effects.cycle()
    assert isinstance(effect, SynthesisSource)
    np.testing.assert_allclose(read_all(effect), effect.render(), atol=1 / FULL_SCALE)
    assert effect.get_audio_data(400) is None
    effect.seek(0.01)
    assert effect.get_audio_data(400).data == effect.pcm[1280:1680]


@pytest.mark.parametrize("envelope", [Strike(), Swell(0.3, 0.3)])
def test_an_envelope_also_shapes_pyglets_own_sources(envelope):
    sound = np.abs(read_all(Sine(0.1, 1000, envelope=envelope))[0])
    assert sound.max() > 0.8
    assert max(sound[:5].max(), sound[-50:].max()) < 0.01


def test_the_room_does_not_depend_on_where_its_blocks_fall():
    def echo_of_a_tap_at(frame):
        sound = np.zeros((2, 5 * BLOCK), np.float32)
        sound[:, frame] = 1
        list(reverberate(sound, wetness=0.5))
        return sound[:, frame + 1 : frame + 3 * BLOCK]

    assert np.abs(echo_of_a_tap_at(0)).max() > 1e-3
    np.testing.assert_allclose(echo_of_a_tap_at(BLOCK - 7), echo_of_a_tap_at(0), atol=1e-6)


def test_notation():
    assert [pitch(name) for name in ("C4", "F#5", "Bb3")] == [60, 78, 58]
    assert list(read_bar("A4 -:.5 B4:1.5", 3)) == [(0, "A4", 1), (1.5, "B4", 1.5)]
    with pytest.raises(ValueError, match="2 beats, not 3"):
        list(read_bar("A4 B4", 3))
