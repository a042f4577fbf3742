"""pyglet's DirectSound driver on Wine's DirectSound, recorded from a private sound server."""

from pathlib import Path

import numpy as np
import pytest

from tests.sound_server import RATE, pulse_server, recorder, stereo

pytestmark = pytest.mark.e2e


def test_directsound_is_chosen_and_plays_at_the_right_level_while_python_is_busy(wine, tmp_path):
    gains, output = (1, 0.25), tmp_path / "out.raw"
    with pulse_server() as (_, server), recorder(server, output):
        env = {
            "PYGLET_AUDIO": "",
            "PULSE_SERVER": server["PULSE_SERVER"],
            "HOME": server["HOME"],
            "WINEDLLOVERRIDES": wine.environment["WINEDLLOVERRIDES"].replace(",winepulse.drv", ""),
        }
        done = wine.run(wine.python, Path(__file__).with_name("play_tone.py"), *map(str, gains), env=env)
    assert (done.stdout.split(), done.stderr) == (["DirectSoundAudioPlayer"] * 2, "")

    sound = stereo(output.read_bytes())[:, 0]
    peaks = np.abs(sound[: len(sound) // 480 * 480]).reshape(-1, RATE // 100).max(axis=1)  # of each 10 ms
    for gain in gains:
        seconds = np.isclose(peaks, gain / 2, rtol=0.03).sum() / 100
        assert seconds > 1  # of 1.5: on a loaded machine, Wine's own mixer leaves gaps
