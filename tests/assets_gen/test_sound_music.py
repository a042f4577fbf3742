from dataclasses import replace

import numpy as np
import pytest

from assets_gen.sound.samples import FULL_SCALE, RATE, STEREO, frames_in
from assets_gen.sound.sequencer import Sequencer
from assets_gen.sound.stream import MUSIC_CEILING, MusicStream
from assets_gen.sound.tunes import falling_light, shop_window


def stream_of(tune, urgent=False):
    stream = MusicStream()
    stream.wanted = Sequencer(tune)
    stream.wanted.urgent = urgent
    return stream


def listen(stream, seconds):
    data = stream.get_audio_data(frames_in(seconds) * STEREO.bytes_per_frame).data
    return np.frombuffer(data, np.int16).reshape(-1, 2) / np.float32(FULL_SCALE)


def worst_jolt(sound):
    """A high difference all but ignores notes, and multiplies a step in the waveform by 252."""
    return np.abs(np.diff(sound, n=11, axis=0)).max() / 252


@pytest.mark.parametrize(
    ("compose", "urgent"), [(shop_window, False), (falling_light, False), (falling_light, True)]
)
def test_a_tune_lasts_a_minute_then_loops_with_no_gap_or_click(compose, urgent):
    tune = compose()
    loop = len(list(tune.beats())) * frames_in(60 / (tune.urgent_tempo if urgent else tune.tempo))
    assert loop > 60 * RATE
    sound = listen(stream_of(tune, urgent), loop / RATE + 6)[:, 0]

    assert 0.2 < np.abs(sound).max() <= MUSIC_CEILING
    assert worst_jolt(sound) < 0.003
    twentieths = sound[: len(sound) // 1600 * 1600].reshape(-1, 1600)
    assert twentieths.std(axis=1).min() > 0.003, "a gap"
    # Once the last bar has died away, the second time round is the first, to the sample.
    np.testing.assert_allclose(sound[loop + 4 * RATE :], sound[4 * RATE : 6 * RATE], atol=0.001)


def test_urgency_adds_parts_from_the_next_beat():
    tune = replace(falling_light(), urgent_tempo=falling_light().tempo)
    calm, urgent = stream_of(tune), stream_of(tune)
    listen(calm, 0.2), listen(urgent, 0.2)
    urgent.wanted.urgent = True
    difference = np.abs(listen(urgent, 1) - listen(calm, 1))[:, 0]
    assert 0.2 + np.argmax(difference > 0.001) / RATE == pytest.approx(60 / tune.tempo, abs=0.003)


def test_urgency_is_faster():
    calm, urgent = stream_of(falling_light()), stream_of(falling_light(), urgent=True)
    listen(calm, 10), listen(urgent, 10)
    assert urgent.wanted.beats_played > calm.wanted.beats_played + 1


def test_music_fades_out_stands_still_and_carries_on_without_a_click():
    stream = stream_of(falling_light())
    sequencer = stream.wanted
    playing = listen(stream, 3)
    stream.wanted = None
    assert not stream.has_died_away
    fading = listen(stream, 2)
    stopped_at = sequencer.beats_played
    silent = listen(stream, 2)
    assert stream.has_died_away
    assert not silent.any()
    assert sequencer.beats_played == stopped_at > 5

    stream.wanted = sequencer
    resumed = listen(stream, 1)
    assert resumed.std() > 0.02
    assert sequencer.beats_played > stopped_at
    stream.wanted = Sequencer(shop_window())
    changed = listen(stream, 2)
    assert stream.wanted.beats_played
    assert worst_jolt(np.concatenate([playing, fading, silent, resumed, changed])) < 0.003


def test_a_tune_written_too_loud_stays_under_the_ceiling():
    tune = falling_light()
    fourfold = replace(
        tune, sections=[section._replace(parts=section.parts * 4) for section in tune.sections]
    )
    assert 0.33 < np.abs(listen(stream_of(fourfold), 2)).max() <= MUSIC_CEILING + 1 / FULL_SCALE
