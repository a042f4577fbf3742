"""Run on Windows' Python: plays a tone at each gain given, while Python is busy."""

import ctypes
import sys
import time

from gem_columns.app import startup

startup.prepare()

import numpy as np  # noqa: E402

from assets_gen.sound.samples import RATE, to_source  # noqa: E402
from gem_columns.app.pyglet_patches import open_audio_output  # noqa: E402

tone = np.sin(np.arange(RATE * 3 // 2, dtype=np.float32) * (2 * np.pi * 500 / RATE)) / 2
output = open_audio_output()
for number, gain in enumerate(sys.argv[1:]):
    if number:
        output.reconnect()  # so that a driver which has been reopened is heard too
    channel, end = output.start(to_source(np.stack([tone, tone])), float(gain)), time.monotonic() + 2.5
    while time.monotonic() < end:
        ctypes.PyDLL("kernel32").Sleep(40)  # holds the interpreter's lock, as a long computation does
    assert output.connected and not channel.failed
    print(type(channel._audio_player).__name__)
    channel.stop()
