from dataclasses import replace

import numpy as np
import pytest

from assets_gen.sound.arrangement import InstrumentPreset, Part, Section, Tune
from assets_gen.sound.instruments import VOICE, WOOD
from assets_gen.sound.low_pass import LowPassFilter
from assets_gen.sound.music_stream import MUSIC_CEILING, MusicStream
from assets_gen.sound.reverb import BLOCK
from assets_gen.sound.sampler import Tone
from assets_gen.sound.samples import FULL_SCALE, RATE, STEREO, frames_in
from assets_gen.sound.sequencer import Sequencer
from assets_gen.sound.tunes import forge, menu, plain

pytestmark = pytest.mark.usefixtures("kept_timbres")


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


def test_urgency_is_faster():
    calm, urgent = stream_of(plain.compose()), stream_of(plain.compose(), urgent=True)
    listen(calm, 10), listen(urgent, 10)
    assert urgent.wanted.beats_played > calm.wanted.beats_played + 1


def test_music_fades_out_stands_still_and_carries_on_without_a_click():
    stream = stream_of(plain.compose())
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
    stream.wanted = Sequencer(menu.compose())
    changed = listen(stream, 2)
    assert stream.wanted.beats_played
    assert worst_jolt(np.concatenate([playing, fading, silent, resumed, changed])) < 0.003


def test_a_tune_written_too_loud_stays_under_the_ceiling():
    tune = plain.compose()
    fourfold = replace(
        tune, sections=[section._replace(parts=section.parts * 4) for section in tune.sections]
    )
    assert 0.33 < np.abs(listen(stream_of(fourfold), 2)).max() <= MUSIC_CEILING + 1 / FULL_SCALE


def tune_of(parts, **more):
    """One bar of two beats, each a second long."""
    return Tune([Section("A2", parts)], metre=(1, 1), tempo=60, urgent_tempo=60, **more)


@pytest.mark.parametrize(
    ("intensity", "urgent", "joins_at"),
    [(-1, False, None), (1, False, 0.75), (2, False, 0.5), (99, False, 0.375), (0, True, 0.25)],
)
def test_a_part_joins_at_its_next_note_even_within_a_beat(intensity, urgent, joins_at):
    def tap(beat):
        return [Part(InstrumentPreset(WOOD, 0.2, 0, 0.05), f"-:{beat} A5:{2 - beat}")]

    sequencer = Sequencer(tune_of([], layers=[tap(0.75), tap(0.5), tap(0.375)], urgent_parts=tap(0.25)))
    assert not sequencer.next_block().any()
    sequencer.intensity, sequencer.urgent = intensity, urgent
    heard = np.flatnonzero(np.concatenate([sequencer.next_block()[0] for _ in range(7)]))
    assert (round((BLOCK + heard[0]) / RATE, 3) if len(heard) else None) == joins_at


def test_a_held_note_lasts_its_written_length_and_then_its_ring():
    sequencer = Sequencer(tune_of([Part(InstrumentPreset(VOICE, 0.2, 0, 0.1, holds=True), "A4:1.5 -:.5")]))
    heard = np.flatnonzero(np.concatenate([sequencer.next_block()[0] for _ in range(15)]))
    assert heard[-1] / RATE == pytest.approx(1.6, abs=0.01)


def test_a_long_note_is_made_only_as_far_as_it_is_heard(monkeypatch):
    made, read = [], Tone._read
    monkeypatch.setattr(Tone, "_read", lambda *arguments: made.append(read(*arguments)) or made[-1])
    sequencer = Sequencer(tune_of([Part(InstrumentPreset(VOICE, 0.2, 0, 1), "A4:2")]))
    for blocks in (2, 2, 4):
        assert sequencer.next_block().any()
        assert sum(map(len, made)) == blocks * BLOCK


@pytest.mark.parametrize(("hertz", "loss"), [(125, 0), (4000, 12)])
def test_the_low_pass_filter_dulls_only_high_notes_and_moves_without_a_click(hertz, loss):
    tone = np.sin(np.arange(BLOCK) * (2 * np.pi * hertz / RATE), dtype=np.float32) * np.ones(
        (2, 1), np.float32
    )
    muffler = LowPassFilter()
    blocks = [muffler.process(tone, dark=dark)[0] for dark in [False] * 2 + [True] * 8 + [False] * 8]
    assert 20 * np.log10(blocks[1].std() / blocks[9].std()) == pytest.approx(loss, abs=0.3)
    np.testing.assert_array_equal(blocks[-1], blocks[1])
    assert worst_jolt(np.concatenate(blocks[1:])) < 0.001


def test_one_tune_crosses_into_another_with_no_dip():
    stream = stream_of(plain.compose())
    old = stream.wanted
    before = listen(stream, 2)
    stream.wanted = Sequencer(forge.compose(), first_bar=8)
    crossing = listen(stream, 1)
    stopped_at = old.beats_played
    assert crossing.reshape(10, -1).std(axis=1).min() > 0.5 * before.std()
    assert worst_jolt(np.concatenate([before, crossing, listen(stream, 1)])) < 0.003
    assert old.beats_played == stopped_at
