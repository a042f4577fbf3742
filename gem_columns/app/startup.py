"""Setting the process up for a quick launch: before arcade loads, and after the first picture."""

import gc
import locale
import os
import sys
from contextlib import suppress


def prepare() -> None:
    """Set the options that arcade, pyglet and numpy read as they are imported."""
    gc.disable()  # importing makes a great many objects, and no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core
    if sys.platform == "linux":
        _use_a_plain_locale()
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")  # OpenAL would report each search for a sound card
    # No media file is ever opened. Where FFmpeg is installed, pyglet would load it all: 0.1 s and 30 MB.
    sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None  # type: ignore[assignment]
    import pyglet

    pyglet.options.debug_gl = False  # checking for errors doubles the cost of every GL call
    pyglet.options.audio = audio_drivers()


def audio_drivers() -> list[str]:
    """Return the names of pyglet's sound drivers to try, in order. `PYGLET_AUDIO` overrides them.

    pyglet's first choice on Windows, XAudio2, is left out. It calls into Python many times in each 10 ms,
    and so falls silent whenever Python is busy. It also uses pyglet's unlocked clock from any thread.
    """
    usual = "directsound" if sys.platform == "win32" else "openal,pulse"
    return (os.environ.get("PYGLET_AUDIO") or usual).split(",")


def _use_a_plain_locale() -> None:
    """pyglet fails on a locale whose name has no encoding, such as en_NG, and Xlib on one that it lacks."""
    for name in ("C.UTF-8", "en_US.UTF-8", "C"):
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)
            return


def after_first_picture() -> None:
    """Start collecting garbage, which `prepare` stopped."""
    gc.freeze()  # a full collection of everything that is imported would cost three frames
    gc.enable()
