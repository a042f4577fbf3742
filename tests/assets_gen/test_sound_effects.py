import itertools
from functools import cache

import numpy as np
import pytest

from assets_gen.sound import effects, highlight_effects
from assets_gen.sound.notation import pitch, read_bar
from assets_gen.sound.reverb import BLOCK, reverberate
from assets_gen.sound.samples import FULL_SCALE, RATE, frames_in, to_source
from tests.helpers import finish

pytestmark = pytest.mark.usefixtures("kept_timbres")


@cache
def link(step):
    return finish(highlight_effects.clear(step).mix())


def test_each_link_of_a_chain_is_at_least_a_tone_higher():
    chimes = [link(step)[0] for step in range(1, 15)]
    hertz = [450 + np.abs(np.fft.rfft(chime, RATE))[450:].argmax() for chime in chimes]
    assert len(hertz) >= 12
    assert all(higher > 1.11 * lower for lower, higher in itertools.pairwise(hertz))


def test_pyglet_reads_back_what_was_mixed():
    samples = finish(effects.cycle().mix())
    data = to_source(samples).get_queue_source().get_audio_data(1 << 24).data
    read = np.frombuffer(data, np.int16).reshape(-1, 2).T / FULL_SCALE
    np.testing.assert_allclose(read, samples, atol=1 / FULL_SCALE)


def test_the_reverb_does_not_depend_on_where_its_blocks_fall():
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


def energy(samples, below=RATE):
    return 10 * np.log10((np.abs(np.fft.rfft(samples, 4 * RATE))[:, : 4 * below] ** 2).sum())


def test_each_link_of_a_chain_is_heavier_and_a_new_player_joins_at_4_7_and_10():
    gains = np.diff([energy(link(step), below=200) for step in range(1, 15)])
    assert gains.min() > 0
    assert min(gains[step - 2] for step in (4, 7, 10)) > 1
    assert np.diff([energy(link(step)) for step in range(1, 15)]).min() > 0


def test_a_longer_chain_ends_with_more_sound():
    endings = [finish(highlight_effects.chain_end(length).mix()) for length in (3, 6, 9, 10)]
    assert np.diff([energy(ending) for ending in endings]).min() > 2


def test_magic_reaches_before_its_wave_and_the_burst_opens_with_its_blast():
    magic, burst = (
        np.abs(finish(recipe().mix())[0]) for recipe in (highlight_effects.magic, highlight_effects.burst)
    )
    assert 0.1 < magic[: frames_in(0.3)].max() / magic.max() < 0.6
    assert burst.argmax() < frames_in(0.1)
    assert burst[: frames_in(0.1)].mean() > 2 * burst[frames_in(0.5) : frames_in(1)].mean()


def strongest_hertz(samples, start, end):
    return np.abs(np.fft.rfft(samples[0, frames_in(start) : frames_in(end)], RATE)).argmax()


def test_a_gauge_rings_higher_as_it_fills_and_falls_as_it_spills():
    first, second, last = (strongest_hertz(finish(effects.charge(step).mix()), 0, 0.05) for step in (1, 2, 3))
    assert first < second < last
    spill = finish(effects.spill().mix())
    assert strongest_hertz(spill, 0, 0.05) > 1.5 * strongest_hertz(spill, 0.17, 0.22)


def test_an_attack_is_bright_and_a_defence_is_deep_but_they_are_as_loud():
    strike, shield = finish(effects.strike().mix()), finish(effects.shield().mix())
    treble = [1 - 10 ** ((energy(each, below=2000) - energy(each)) / 10) for each in (strike, shield)]
    assert treble[0] > 3 * treble[1]
    assert abs(energy(strike) - energy(shield)) < 3
