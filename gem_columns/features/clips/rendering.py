"""Turns a recorded turn into the bytes of a GIF, in slices, and with no window."""

import re
from collections.abc import Generator
from typing import NamedTuple

from PIL import Image

from gem_columns.background import reporting
from gem_columns.brain.recorded_turns import RecordedTurn
from gem_columns.features.clips.animation import HOLD_MS, ChainAnimation
from gem_columns.features.clips.layout import SIZE
from gem_columns.gems import GEM_KINDS
from gem_columns.graphics import fonts
from gem_columns.graphics.gif_encoder import GifEncoder, choose_palette
from gem_columns.graphics.software_renderer import SoftwareRenderer, still_hall
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.storage.settings import Language

_MAX_BYTES_A_STEP, _LEAST_STEPS_BUDGETED = 195_000, 10  # so that a chain of ten is under 2 MB
_FRAME_MS = (40, 70, 140, 280)  # each divides a step. The slower ones are for a file that would be too large.
_SHARE_BEFORE_FRAMES = 0.4  # of the work
_HANGUL = re.compile("[ㄱ-ㅣ가-힣]")


class Clip(NamedTuple):
    """A finished clip: its file's contents, the length of its chain, and its last frame as RGB bytes."""

    gif: bytes
    chain: int
    last_frame: bytes


def lacks_font(language: str, name: str) -> bool:
    """Whether a clip in this language, with this name in it, needs a Korean font that is not installed."""
    return bool(language == Language.KO or _HANGUL.search(name)) and not fonts.has_korean()


def render_clip(
    turn: RecordedTurn, tr: Translator, hall: str = "", name: str = ""
) -> Generator[float, None, Clip]:
    """Make the clip of a turn that cleared something, yielding the share of the work that is done.

    Without a `hall`, it is set in that of the first gem to vanish.
    """
    first = turn.result.steps[0]
    gem = boards.gem_at(first.before, first.cells[0])
    hall = hall or next(kind.hall for kind in GEM_KINDS if kind.letter == gem)
    animation, renderer = ChainAnimation(turn, tr, hall, name), SoftwareRenderer()
    painted = yield from reporting(0.1, still_hall(hall, SIZE))
    background = yield from reporting(0.3, renderer.draw(painted, animation.layout.background()))

    def draw(time: int, progress: float) -> Generator[float, None, Image.Image]:
        yield progress
        return (yield from reporting(progress, renderer.draw(background, animation.sprites(time))))

    samples = []
    for time in animation.key_times():
        samples.append((yield from draw(time, 0.3)))
    palette = yield from reporting(_SHARE_BEFORE_FRAMES, choose_palette(background, samples))
    end = animation.still_from
    for frame_ms in _FRAME_MS:
        encoder = GifEncoder(background, palette)
        for time in range(0, end, frame_ms):
            progress = _SHARE_BEFORE_FRAMES + (1 - _SHARE_BEFORE_FRAMES) * time / end
            frame = yield from draw(time, progress)
            yield progress
            encoder.add(frame, frame_ms)
        encoder.add(samples[-1], HOLD_MS)
        if len(gif := encoder.finish()) <= _MAX_BYTES_A_STEP * max(_LEAST_STEPS_BUDGETED, turn.chain):
            break
    return Clip(gif, turn.chain, samples[-1].tobytes())
