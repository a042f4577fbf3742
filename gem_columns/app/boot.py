"""Setting the process up: before arcade is imported, and after the first picture."""

import gc
import os


def prepare() -> None:
    gc.disable()  # importing makes a great many objects, and no garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core
    import pyglet

    pyglet.options.debug_gl = False  # checking for errors doubles the cost of every GL call


def after_first_picture() -> None:
    gc.freeze()  # a full collection of everything that is imported would cost three frames
    gc.enable()
