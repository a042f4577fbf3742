"""What must happen before arcade is imported, and what can happen meanwhile."""

import sys
from threading import Thread


def prepare() -> None:
    import pyglet

    pyglet.options.debug_gl = False  # checking for errors doubles the cost of every GL call
    # The game decodes no media files, and looking for FFmpeg takes a tenth of the launch.
    sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None  # type: ignore[assignment]
    sys.setswitchinterval(0.0005)  # a worker must give the interpreter back long before a frame is late
    Thread(target=_warm_up, name="warm-up").start()


def _warm_up() -> None:
    """Slow work that needs no window, done while the main thread waits on libraries and the GL driver."""
    from gem_columns.scene import fonts, pictures  # noqa: F401

    fonts.korean()
    fonts.korean(True)
