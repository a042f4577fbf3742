"""Tuning the process: before arcade is imported, while it is, and after the first picture."""

import ctypes
import gc
import os
import sys
from threading import Thread

_M_MMAP_THRESHOLD = -3


def prepare() -> None:
    gc.disable()  # importing makes a great many objects, and no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core
    import pyglet

    pyglet.options.debug_gl = False  # checking for errors doubles the cost of every GL call
    # The game decodes no media files, and looking for FFmpeg takes a tenth of the launch.
    sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None  # type: ignore[assignment]
    Thread(target=_find_fonts, name="fonts").start()


def _find_fonts() -> None:
    """This is mostly a wait for another program, so it costs the imports nothing."""
    from gem_columns.scene import fonts

    fonts.korean(False)
    fonts.korean(True)


def settle() -> None:
    """Once the first picture is up, trade throughput for even frames."""
    gc.freeze()  # a full collection of everything that is imported would cost three frames
    gc.enable()
    if sys.platform.startswith("linux") and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        # glibc would keep the large scratch arrays of the art and the sound for good.
        libc.mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
        libc.malloc_trim(0)
    sys.setswitchinterval(0.0005)  # a worker must give the interpreter back long before a frame is late
