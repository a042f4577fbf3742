"""The big moments, read from the rendered frame."""

from math import ceil

import numpy as np
import pytest

from gem_columns.audio import SoundCue
from gem_columns.gems import BOARD_LETTERS
from gem_columns.graphics import texture_specs
from gem_columns.graphics.canvas import Box
from gem_columns.graphics.sprite_spec import SpriteSpec
from gem_columns.graphics.theme import FontFace, TextFinish
from gem_columns.i18n import Translator
from gem_columns.rules.game import GamePhase
from gem_columns.rules.setup import ModeName
from gem_columns.ui.pixel_boxes import cells_box, in_pixels
from gem_columns.world.components import PlaqueSlot
from gem_columns.world.effects import pop_ups
from gem_columns.world.effects.plaques import PlaqueAnchor, show_plaque
from gem_columns.world.spawning import stop_motion
from gem_columns.world.systems import glints
from tests.helpers import drawn_by_code, recording
from tests.views.frame_reader import Frame
from tests.views.layout_faults import overlap
from tests.views.steps import lose
from tools.highlights import HIGHLIGHTS, lead_in, resume_and_replay

WIDE = 854, 480


@pytest.fixture
def driver(launch, monkeypatch):
    monkeypatch.setattr(glints, "_EVERY_SECONDS", float("inf"))
    driver = launch(WIDE)
    driver.app.scene.world.rng.seed(1)
    return driver


def begin(driver, name):
    resume_and_replay(driver, lead_in(name), HIGHLIGHTS[name].game())
    driver.wait(0.01)


def plaque(driver, text):
    return Frame(driver).find(pop_ups.gold_text(driver.view.grids[0], text, 1, max_width=5.2), 0.75)


def plaque_on_the_rim(driver, text):
    """Where its two lines stand, one above the other."""
    frame, grid = Frame(driver), driver.view.grids[0]
    upper, lower = (frame.find(pop_ups.gold_text(grid, line, 0.73, 2.1), 0.75) for line in text.split())
    return [(x, y) for x, y in upper if any(abs(x - a) < 2 and 0 < b - y < grid.cell for a, b in lower)]


def reads(driver, number, size=pop_ups.POINTS):
    picture = texture_specs.text(
        number, FontFace.DISPLAY, round(size * driver.view.grids[0].cell), TextFinish.OUTLINED
    )
    return bool(Frame(driver).find(picture, 0.82))


def test_longer_chains_reach_further_beyond_the_well(driver):
    reaches = []
    for name in ("chain-3", "chain-6", "chain-10"):
        begin(driver, name)
        driver.until(lambda: driver.game.step)
        before = Frame(driver).pixels
        driver.until(
            lambda: driver.game.step is driver.game.move.steps[-1] and driver.game.phase is GamePhase.SETTLING
        )
        driver.wait(0.45)
        lit = (Frame(driver).pixels - before).max(axis=2) > 60
        grid = driver.view.grids[0]
        for left, top, right, bottom in driver.view.page.shelters:  # whose figures have changed
            lit[top:bottom, left:right] = False
        reaches.append(lit[:, grid.left + 7 * grid.cell :].sum())
    assert 2 * reaches[0] < reaches[1] < reaches[2] / 2


def test_a_chain_ends_with_its_length_and_total_held_clear_of_the_well(driver):
    begin(driver, "chain-3")
    driver.until(lambda: driver.game.step)
    total = sum(step.points for step in driver.game.move.steps)
    driver.until(lambda: not driver.game.step)
    driver.session.paused = True
    driver.wait(1.5)
    ((x, _),) = plaque(driver, "Chain 3")
    assert x < driver.view.grids[0].left / 2
    assert (reads(driver, f"+{total:,}"), reads(driver, f"+{total + 111:,}")) == (True, False)
    assert SoundCue.CHAIN_END in dict(driver.speaker.heard)


@pytest.mark.parametrize(("board", "cheered"), [("RR....", True), ("RR...S", False)])
def test_an_emptied_board_is_cheered_and_hides_neither_piece_nor_ghost(driver, board, cheered):
    resume_and_replay(driver, recording([board], ["RRR", "TAD"]))
    driver.tap("space")
    driver.wait(1.75)
    frame = Frame(driver)
    assert (
        bool(frame.find(pop_ups.gold_text(driver.view.grids[0], "All clear!", pop_ups.LARGE), 0.7)) is cheered
    )
    assert [row[2] for row in frame.well(rows=3)] == list("tad")


def test_magic_reaches_its_gems_and_takes_the_nearest_first(driver):
    resume_and_replay(driver, recording(["R....R"], ["***", "TAD"]))
    driver.tap("left", "left")
    between = Frame(driver).colour(3, 2).sum()
    driver.tap("space")
    driver.wait(0.28)
    assert Frame(driver).colour(3, 2).sum() > between + 60
    driver.wait(0.2)
    assert Frame(driver).well(rows=1)[0][::5] == ".R"
    driver.wait(0.6)
    assert Frame(driver).well(rows=1) == ["..d..."]


def test_a_burst_burns_its_fuse_throws_the_gems_counts_the_bonus_and_lays_a_pile(driver):
    resume_and_replay(driver, recording(["..B...", "SRTEDA", "RSETAD"], ["***", "TAD"], "bomb"))
    grid = driver.view.grids[0]
    driver.tap("space")
    bonus = driver.game.score - driver.session.recorder.locks[0][1].dropped * 2
    driver.wait(0.15)
    assert Frame(driver).well(rows=1)[0][::5] == "RD"
    calm = Frame(driver).pixels
    driver.wait(1.0)
    frame = Frame(driver)
    thrown = np.abs(frame.pixels - calm).max(axis=2) > 90
    assert (
        min(thrown[:, : grid.left - 4 * grid.cell].sum(), thrown[:, grid.left + 10 * grid.cell :].sum()) > 300
    )
    assert (frame.well(rows=1), reads(driver, f"+{bonus:,}", pop_ups.LARGE)) == ([], False)
    driver.wait(0.3)
    assert reads(driver, f"+{bonus:,}", pop_ups.LARGE)
    driver.wait(0.25)
    arriving = Frame(driver).well()
    driver.wait(0.7)
    assert "".join(arriving).count(".") or len(arriving) < len(Frame(driver).well())
    assert all(gem in BOARD_LETTERS for gem in Frame(driver).well(rows=1)[0])


def test_an_attack_fills_the_meter_by_steps_says_its_rows_and_flies_over(driver):
    game = HIGHLIGHTS["attack"].game()
    resume_and_replay(driver, game.before(lead_in("attack").duration - 2400), game)
    readings, rival = [], driver.session.match.games[1]
    while not rival.mode.incoming:
        driver.step()
        reading = next(text for text, box in driver.view.page.texts if -60 < box.x < 0 and box.y > 590)
        readings += [reading] * (reading not in readings)
    assert len(readings) > 4
    lights = []
    for _ in range(2):
        lights.append(Frame(driver).pixels[255:300, WIDE[0] // 2 - 30 : WIDE[0] // 2 + 30].mean())
        driver.wait(0.25)
    assert lights[1] > lights[0] + 15
    assert plaque_on_the_rim(driver, f"Attack ×{rival.mode.incoming}")
    driver.until(lambda: (SoundCue.CANCEL, 1) in driver.speaker.heard, seconds=5)
    driver.wait(0.3)
    ((x, _),) = plaque_on_the_rim(driver, "Blocked ×1")
    assert x > WIDE[0] / 2


def test_a_level_and_a_record_are_announced_as_they_happen(playing):
    lose(playing)
    best = playing.profile.history.summary.best(ModeName.ENDLESS, None)
    playing.nav.game_flow.solo(ModeName.ENDLESS)
    playing.until_live()
    playing.game.score = best
    playing.wait(0.3)
    assert not plaque(playing, "New record!")
    playing.tap("space")
    playing.wait(0.3)
    assert plaque(playing, "New record!")
    resume_and_replay(playing, recording(["RR...."], ["ESR"], cleared=29))
    playing.tap("space")
    playing.wait(0.7)
    assert plaque(playing, "Level 2")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_pop_up_is_wholly_in_the_logos_lettering(language):
    keys = "chain chain_word burst bonus all_clear record level_n stage_n sent cancelled"
    assert all(drawn_by_code(Translator(language)(f"play.{key}", n=1234567890)) for key in keys.split())


def words_of(driver):
    """The pixels of each text on the page."""
    page, pixels = driver.view.page, Frame(driver).pixels
    boxes = ((text, in_pixels(page, box)) for text, box in page.texts if text)
    return {
        (text, box): pixels[ceil(box.top) : int(box.bottom), ceil(box.left) : int(box.right)]
        for text, box in boxes
    }


@pytest.mark.parametrize(
    ("name", "size"),
    [("chain-10", (640, 480)), ("attack", (640, 480)), ("burst", WIDE), ("chain-10", (360, 640))],
)
def test_no_spark_or_plaque_touches_the_panels_words(launch, monkeypatch, name, size):
    monkeypatch.setattr("gem_columns.world.systems.motion.sin", lambda _: 0)  # no shake
    monkeypatch.setattr("gem_columns.world.systems.motion.cos", lambda _: 0)
    driver = launch(size)
    begin(driver, name)
    if name == "chain-10":
        driver.until(lambda: driver.game.move.chain > 9 and not driver.game.step, dt=0.05)
    driver.wait(0.3 if name == "chain-10" else 1)
    world = driver.app.scene.world
    assert name == "burst" or world.each(PlaqueSlot)
    busy, before = words_of(driver), Frame(driver).pixels
    stop_motion(world)
    driver.step(0)
    calm, grid = words_of(driver), driver.view.grids[0]
    assert (Frame(driver).pixels != before)[:, grid.left + 7 * grid.cell :].any(axis=2).sum() > 50
    assert busy.keys() == calm.keys()
    assert [text for (text, box), pixels in busy.items() if (pixels != calm[text, box]).any()] == []


@pytest.mark.parametrize("size", [(640, 480), (360, 640)])
def test_with_no_room_beyond_the_panels_a_plaque_hides_neither_the_pile_nor_an_entering_piece(launch, size):
    driver = launch(size)
    resume_and_replay(driver, recording([], ["TAD"]))
    world, grid = driver.app.scene.world, driver.view.grids[0]
    show_plaque(world, grid, PlaqueAnchor.CHAIN, "Chain 12", 1_234_567)
    show_plaque(world, grid, PlaqueAnchor.TOP, "New record!")
    driver.wait(0.3)
    driver.settle()
    assert plaque_on_the_rim(driver, "New record!")
    sprites = [spec for entity, _ in world.each(PlaqueSlot) if (spec := world.find(entity, SpriteSpec))]
    plates = [Box(*spec[1:5]) for spec in sprites if spec.depth == 1]
    kept_clear = cells_box(grid, range(1, 7), range(1, 14)), cells_box(grid, range(3, 4), range(14, 16))
    assert len(plates) == 2
    assert not any(overlap(plate, box) or plate.top < 0 for plate in plates for box in kept_clear)


def test_a_replay_paused_in_the_fuse_holds_its_blast(driver):
    driver.nav.replay(recording(["..B...", "RSETAD"], ["***"], "bomb", inputs=[[100, "drop"]], duration=3000))
    driver.until(lambda: driver.game.phase is GamePhase.BURSTING)
    driver.view.interrupt()
    driver.wait(0.3)
    held = Frame(driver).pixels
    driver.wait(0.6)
    assert (Frame(driver).pixels == held)[:400, : driver.view.grids[0].left].all()
