"""What a clip shows, read back from the GIF itself."""

import io
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageSequence

from gem_columns.brain.recorded_turns import read_turns
from gem_columns.features.clips import rendering
from gem_columns.features.clips.animation import ChainAnimation
from gem_columns.features.clips.layout import SIZE, ClipLayout
from gem_columns.features.clips.rendering import render_clip
from gem_columns.gems import GEMS
from gem_columns.graphics import text_rendering, texture_specs
from gem_columns.graphics.gif_encoder import GifEncoder
from gem_columns.i18n import Translator
from gem_columns.rules import board as boards
from gem_columns.storage import gamefile
from tests.features.clips.games import MIXED, TEN
from tests.helpers import document, finish
from tests.views.frame_reader import luminance
from tests.views.test_comfort import FPS, most_flashes_a_second

EN = Translator("en")


def last_turn(game):
    return finish(read_turns(gamefile.parse(game).recording, 0))[-1]


@cache
def ten():
    return finish(render_clip(last_turn(TEN), EN)).gif


def frames_at(gif, times):
    """The picture that a viewer has at each of some times, in ms and in order."""
    frames, ends = ImageSequence.Iterator(Image.open(io.BytesIO(gif))), 0
    for time in times:
        while ends <= time:
            frame = next(frames)
            ends += frame.info["duration"]
        yield frame.convert("RGB")


def durations(gif):
    return [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))]


def difference(picture, texture, x, y):
    """How far a texture's solid pixels are from the picture's, where it is centred on a point."""
    made = texture.make()
    left, top = round(x - texture.width / 2), round(y - texture.height / 2)
    shown = np.asarray(picture.crop((left, top, left + texture.width, top + texture.height)), float)
    return np.abs(shown - made[..., :3])[made[..., 3] == 255].mean()


def read_well(picture, grid):
    gems = {}
    for cell in np.ndindex(7, 16):
        error, kind = min((difference(picture, grid.gem_texture(k), *grid.point(*cell)), k) for k in GEMS)
        gems |= {cell: kind} if error < 10 else {}
    return gems


def words(sprites):
    return [each.texture.arguments[0] for each in sprites if each.texture.maker is text_rendering.render]


@pytest.fixture(autouse=True)
def _make_each_texture_once(monkeypatch):
    monkeypatch.setattr(texture_specs.TextureSpec, "make", cache(texture_specs.TextureSpec.make))


def test_a_chain_of_ten_is_under_two_megabytes_loops_and_holds_its_last_frame():
    times, opened = durations(ten()), Image.open(io.BytesIO(ten()))
    assert len(ten()) < 2_000_000
    assert (opened.size, opened.info["loop"], min(times)) == (SIZE, 0, 40)
    assert times[-1] >= 1500 and times[0] >= 500
    assert opened.info.keys() <= {"version", "background", "loop", "duration", "extension", "transparency"}


def test_it_shows_the_piece_then_every_step_with_its_number_and_then_the_total():
    turn = last_turn(TEN)
    animation = ChainAnimation(turn, EN, "")
    layout, grid = animation.layout, animation.layout.grid
    settled = [animation.step_begins(index) - 20 for index in range(turn.chain + 1)]
    first, landed, *steps, last = frames_at(ten(), [0, *settled, animation.still_from])
    entering = {(1, 13): "D", (1, 14): "A", (1, 15): "S"}
    assert read_well(first, grid) == dict(boards.cells(turn.game.board)) | entering
    assert read_well(landed, grid) == dict(boards.cells(turn.result.placed))
    count_at = next(layout.counter([], 1)).centre
    for step, picture in zip(turn.result.steps, steps, strict=True):
        read = min(range(1, 12), key=lambda n: difference(picture, layout.lettering(str(n), 2.5), *count_at))
        found, after = read_well(picture, grid).items(), dict(boards.cells(step.after)).items()
        assert (read, found <= after) == (step.chain, True)
        assert len(found) >= len(after) - 12  # the number and the last shards cover a few
    assert read_well(last, grid) == dict(boards.cells(turn.result.settled))
    _, title, points = layout.total(9, 1)
    assert words([title, points]) == ["Chain 10", f"+{sum(step.points for step in turn.result.steps):,}"]
    assert (
        difference(last, title.texture, *title.centre) < 10 > difference(last, points.texture, *points.centre)
    )


def test_it_keeps_within_the_flash_limit_as_it_loops():
    times = range(0, sum(durations(ten())), 1000 // FPS)
    once = [luminance(np.asarray(frame.reduce(12))) for frame in frames_at(ten(), times)]
    assert most_flashes_a_second(once + once[: 2 * FPS]) <= 3


def test_a_clip_that_would_be_too_large_has_fewer_frames_and_lasts_as_long(monkeypatch):
    turn = last_turn(MIXED)
    smooth = finish(render_clip(turn, EN)).gif
    monkeypatch.setattr(rendering, "_MAX_BYTES_A_STEP", (len(smooth) - 1) // 10)
    coarse = finish(render_clip(turn, EN)).gif
    assert len(coarse) < len(smooth) and len(durations(coarse)) < len(durations(smooth))
    assert sum(durations(coarse)) == pytest.approx(sum(durations(smooth)), abs=70)


@pytest.mark.parametrize(
    ("game", "last_words"),
    [
        (document(["RSR..."], ["***"], moves=[[1, 0]]), "Chain 1"),
        (document(["RR.RR."], ["RRR"], "puzzle", goal="empty", moves=[[3, 0]]), "All clear!"),
        (document(["B.....", "RR...."], ["ESR"], "bomb", moves=[[3, 0]]), "Burst!"),
    ],
    ids=["magic", "all clear", "burst"],
)
def test_magic_an_empty_well_and_a_burst_are_shown_as_they_end(game, last_words):
    animation = ChainAnimation(turn := last_turn(game), EN, "")
    frames = [list(animation.sprites(time)) for time in range(0, animation.still_from + 1, 40)]
    in_well = [each for each in frames[-1] if each.texture in map(animation.layout.grid.gem_texture, GEMS)]
    assert last_words in words(frames[-1])
    assert len(in_well) == (0 if turn.result.burst else boards.count(turn.result.settled))


def test_there_is_no_name_in_the_picture_unless_one_is_given():
    def written(name):
        return words(ChainAnimation(last_turn(MIXED), EN, "", name).layout.background())

    assert (written(""), written("Ruby")) == (["Chain"], ["Chain", "Ruby"])


def test_the_encoder_gives_back_each_frame_exactly_and_joins_those_that_repeat():
    palette, colours = Image.new("P", (1, 1)), np.array([(0, 0, 0), (255, 0, 0), (0, 255, 0)], np.uint8)
    palette.putpalette(colours.tobytes())
    a, b, c = (Image.fromarray(colours[np.random.default_rng(n).integers(3, size=(9, 7))]) for n in range(3))
    encoder = GifEncoder(a, palette)
    for frame in (b, c, c, a):
        encoder.add(frame, 50)
    gif = encoder.finish()
    assert durations(gif) == [50, 100, 50]
    assert np.array_equal(list(frames_at(gif, (0, 50, 100, 150))), [b, c, c, a])


def test_a_name_that_has_no_width_is_laid_out():
    """A dead key that is typed by itself can leave a lone accent."""
    unnamed, named = (list(ClipLayout(last_turn(MIXED), EN, "forge", n).background()) for n in ("", "\u0301"))
    assert len(named) > len(unnamed)
