"""Every tune, recorded through a whole loop and across its seam."""

from typing import NamedTuple

import numpy as np
import pytest

from assets_gen.sound import sequencer
from assets_gen.sound.instruments import NoiseInstrument
from assets_gen.sound.music_stream import MUSIC_CEILING, MusicStream
from assets_gen.sound.notation import pitches
from assets_gen.sound.samples import FULL_SCALE, RATE, STEREO, frames_in
from assets_gen.sound.sequencer import Sequencer
from gem_columns.audio import MusicTrack
from gem_columns.audio.tune_cache import TUNES, tune_job

pytestmark = pytest.mark.usefixtures("kept_timbres")

HALLS = [track for track in MusicTrack if track not in (MusicTrack.MENU, MusicTrack.PLAY)]
WINDOW = 1600  # frames: a twentieth of a second
HERTZ = np.fft.rfftfreq(WINDOW, 1 / RATE)


def k_weighting():
    """The ear's sensitivity to power at each frequency, by the two filters of ITU-R BS.1770."""
    z = np.exp(-2j * np.pi * HERTZ / 48_000)
    user_puzzles = (1.535125 - 2.691696 * z + 1.198393 * z**2) / (1 - 1.690659 * z + 0.732481 * z**2)
    high_pass = (1 - z) ** 2 / (1 - 1.99004745 * z + 0.99007225 * z**2)
    return np.abs(user_puzzles * high_pass) ** 2


class Recording(NamedTuple):
    seconds: float
    loudness: float  # LUFS, ungated
    treble: float  # the share of the power above 1.5 kHz


def record_and_check(tune, intensity=0, urgent=False):
    stream = MusicStream()
    stream.wanted = Sequencer(tune)
    stream.wanted.intensity, stream.wanted.urgent = intensity, urgent
    loop = tune.bars * tune.beats_per_bar * frames_in(60 / (tune.urgent_tempo if urgent else tune.tempo))
    data = stream.get_audio_data((loop + 5 * RATE) * STEREO.bytes_per_frame).data
    sound = np.frombuffer(data, np.int16).reshape(-1, 2).T.copy() / np.float32(FULL_SCALE)
    windows = sound[:, WINDOW : sound.shape[1] // WINDOW * WINDOW].reshape(2, -1, WINDOW)

    assert loop > 60 * RATE
    levels = np.abs(sound)
    assert levels.max() <= MUSIC_CEILING
    assert np.count_nonzero(levels > 0.3) / levels.size < 1e-4, "it leans on the limiter"
    assert windows.std(axis=2).min() > 0.003, "a gap"
    # Once the last bar has died away, the second time round is the first, to the sample.
    np.testing.assert_allclose(sound[:, loop + 4 * RATE :], sound[:, 4 * RATE : 5 * RATE], atol=0.001)

    taper = np.hanning(WINDOW).astype(np.float32)
    power = (
        (np.abs(np.fft.rfft(windows[:, ::3] * taper)) ** 2).mean(axis=1).sum(axis=0)
        * 2
        / WINDOW
        / (taper @ taper)
    )
    loudness = 10 * np.log10(power @ k_weighting()) - 0.691
    return Recording(loop / RATE, loudness, power[HERTZ > 1500].sum() / power.sum())


@pytest.mark.parametrize(
    "track",
    [
        pytest.param(track, marks=() if track in (MusicTrack.MENU, MusicTrack.PLAY) else pytest.mark.slow)
        for track in MusicTrack
    ],
)
def test_a_tune_is_unclipped_gapless_and_level_and_answers_the_play(track, monkeypatch):
    monkeypatch.setattr(sequencer, "_CACHED_NOTES", None)  # the same samples, sooner
    tune, job = TUNES[track], tune_job(track)
    job.result()
    rest = record_and_check(tune)
    assert rest.loudness == pytest.approx(-25, abs=0.5)
    if track is not MusicTrack.MENU:
        assert record_and_check(tune, intensity=3).loudness - rest.loudness == pytest.approx(2.5, abs=1)
        danger = record_and_check(tune, urgent=True)
        assert danger.loudness - rest.loudness == pytest.approx(0.25, abs=1)
        assert danger.treble < rest.treble / 3
        assert danger.seconds < 0.9 * rest.seconds


def key_of(tune):
    notes = [
        note
        for beat in tune.beats()
        for note in beat
        if not isinstance(note.preset.instrument, NoiseInstrument)
    ]
    return {note.pitch % 12 for note in notes}


@pytest.mark.parametrize("track", HALLS)
def test_a_halls_tune_keeps_to_a_key_that_has_the_effects_notes(track):
    keys = [
        {note % 12 for note in pitches(f"D4 E4 F#4 A4 B4 {more}")}
        for more in ("", "C4 G4", "C#4 G4", "C#4 G#4")
    ]
    assert key_of(TUNES[track]) in keys


def test_each_hall_has_its_own_keynote_tempo_metre_and_lead():
    tunes = [TUNES[track] for track in HALLS]
    traits = [
        (
            pitches(tune.sections[0].chords.split("|")[0])[0] % 12,
            tune.tempo,
            tune.metre,
            tune.sections[0].parts[0].preset.instrument,
        )
        for tune in tunes
    ]
    assert [len(set(trait)) for trait in zip(*traits, strict=True)] == [6] * 4
    assert all(len(tune.layers) == 3 and all(tune.layers) for tune in tunes)
