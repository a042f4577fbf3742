"""The ready chain, the guide and hints, read from the rendered frame."""

from itertools import product

import numpy as np
import pytest

from gem_columns.brain.hint_reasons import HintReason
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.gems import GEMS
from gem_columns.graphics import fonts, texture_specs
from gem_columns.graphics.theme import GOLD, WHITE
from gem_columns.i18n import Translator
from gem_columns.rules.board import COLUMNS
from gem_columns.rules.game import GamePhase
from gem_columns.storage.settings import Language
from gem_columns.world.grid import Grid
from gem_columns.world.overlay_sprites import caption_sprites
from gem_columns.world.systems import glints
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tools.tour import resume_game

# A ruby on the floor of column 5 takes the rubies, and then the sapphires go.
ROWS = ["..S...", "SSRR.."]
STEPS = {(3, 1): 1, (4, 1): 1, (1, 1): 2, (2, 1): 2, (3, 2): 2}
LOW_CELLS = list(product(range(1, COLUMNS + 1), (1, 2, 3)))
# The size of a gem on each, and how far right and up it is from its cell.
TAG, COIN = (0.6, 1.04, 0), (0.48, 0.42, 0.3)


@pytest.fixture(autouse=True)
def _no_glints(monkeypatch):
    monkeypatch.setattr(glints, "_EVERY_SECONDS", float("inf"))


def practise(driver, rows=ROWS, pieces=("TAD",), **fields):
    driver.nav.practice(recording(rows, pieces, **fields))
    driver.wait(0.3)


def regions_near(frame, texture, x, y):
    """The parts of the frame that a picture centred within a pixel of a point would cover."""
    left, top = round(x - texture.width / 2), round(y - texture.height / 2)
    for right, down in product((-1, 0, 1), repeat=2):
        yield frame.pixels[top + down :, left + right :][: texture.height, : texture.width]


def marked_cells(driver, texture, tint):
    """The low cells on which a white picture is centred, drawn in this tint."""
    grid, frame, ink = driver.view.grids[0], Frame(driver), texture.make()[..., 3] > 250
    return [
        cell
        for cell in LOW_CELLS
        for region in regions_near(frame, texture, *grid.point(*cell))
        if np.mean(np.abs(region[ink] - tint[:3]).max(axis=1) < 8) > 0.8
    ]


def small_gems(driver, share, right=0, up=0):
    """The gems of about this share of a cell, by the low cells that they are in or stand off from.

    They are told apart in grey.
    """
    grid, frame, found = driver.view.grids[0], Frame(driver), {}
    for size, gem in product(range(round(share * grid.cell) - 1, round(share * grid.cell) + 2), GEMS):
        texture = texture_specs.gem(gem, size, grid.high_contrast)
        made = texture.make()
        disc = np.hypot(*(np.indices((size, size)) - (size - 1) / 2)) < size / 2
        grey = (made[..., :3].mean(axis=2) * made[..., 3])[disc]
        for column, row in LOW_CELLS:
            regions = np.array(list(regions_near(frame, texture, *grid.point(column + right, row + up))))
            seen = regions.mean(axis=3)[:, disc]
            seen, wanted = seen - seen.mean(axis=1, keepdims=True), grey - grey.mean()
            likeness = (seen @ wanted / (np.linalg.norm(seen, axis=1) * np.linalg.norm(wanted) + 1e-9)).max()
            if likeness > 0.9:
                found[column, row] = max(found.get((column, row), (0, "")), (likeness, gem))
    return {cell: gem for cell, (_, gem) in found.items()}


def says(driver, words):
    *_, caption = caption_sprites(driver.view.grids[0], words)
    frame, ink = Frame(driver), caption.texture.make()[..., 3]
    seen = frame.pixels[caption.top :, caption.left :][: caption.height, : caption.width].mean(axis=2)
    rows = ink.any(axis=1)
    return np.corrcoef(seen[rows].ravel(), ink[rows].ravel())[0, 1] > 0.9


def gold_outlines(driver):
    cell = driver.view.grids[0].cell
    return marked_cells(driver, texture_specs.solid_outline(cell, 3 * cell), GOLD)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_practice_numbers_the_ready_chain_and_marks_its_trigger_and_the_gems_are_still_seen(
    launch, high_contrast
):
    driver = launch((800, 600), high_contrast=high_contrast)
    practise(driver)
    frame = Frame(driver)
    assert frame.steps() == STEPS
    assert [row[:4] for row in frame.well(rows=2)] == [row[:4] for row in ROWS]
    assert small_gems(driver, 0.72) == {(5, 1): "R"}
    assert marked_cells(driver, texture_specs.brackets(driver.view.grids[0].cell), WHITE) == [(5, 1)]
    driver.click("preview")
    assert (Frame(driver).steps(), small_gems(driver, 0.72)) == ({}, {})


def test_the_ghost_keeps_the_triggers_cell_and_the_gem_that_is_needed_stands_beside_it(launch):
    driver = launch((800, 600))
    practise(driver)
    driver.tap("right", "right")
    assert Frame(driver).well(rows=3)[0] == "....t."
    assert small_gems(driver, *COIN) == {(5, 1): "R"}


def test_between_two_stacks_the_tag_stands_above_the_ghost_and_hides_no_gem(launch):
    driver = launch((800, 600))
    practise(driver, [".E.S..", ".S.E.."])
    driver.session.guide = {(3, 1): "A", (3, 2): "T", (3, 3): "D"}
    driver.step()
    assert Frame(driver).well(rows=3) == ["..t...", ".EaS..", ".SdE.."]
    assert [small_gems(driver, 0.6, 0, 3.04 + 0.66 * slot).get((3, 1)) for slot in (0, 1, 2)] == list("ATD")
    driver.session.guide = {(3, 1): "R", (3, 2): "D", (3, 3): "T"}  # the place of another piece
    driver.step()
    assert not any(small_gems(driver, 0.6, 0, 3.04 + 0.66 * slot).get((3, 1)) for slot in (0, 1, 2))


def test_the_numbers_rise_with_the_floor(driver):
    practise(driver, mode="challenge", challenge={"floor": 2})
    assert Frame(driver).steps() == {(x, y + 2): step for (x, y), step in STEPS.items()}


def test_the_numbers_stay_on_their_gems_while_the_chain_goes_off(launch):
    driver = launch(reduced_motion=True)
    practise(driver, pieces=["TAR"])
    driver.place(5, 0)
    assert Frame(driver).steps() == STEPS | {(5, 1): 1}
    driver.until(lambda: driver.game.phase is GamePhase.SETTLING)
    assert (3, 1) not in Frame(driver).steps()  # its gem has yet to fall there
    driver.until(lambda: driver.game.step.chain == 2)
    assert Frame(driver).steps() == {(1, 1): 2, (2, 1): 2, (3, 1): 2}
    driver.until(lambda: driver.game.falling)
    assert Frame(driver).steps() == {}


def test_a_still_overlay_draws_no_more_frames(driver, monkeypatch):
    practise(driver)
    driver.picture()
    monkeypatch.setattr(driver.window, "flip", lambda: pytest.fail("a still picture was drawn again"))
    for _ in range(10):
        driver.step(draw=True)


def test_a_replay_shows_the_chain_until_its_button_or_the_hint_key_hides_it(driver):
    driver.nav.replay(recording(ROWS, ["TAD"], inputs=[[500, "left"]]))
    driver.hud(ReplayControls).replay.pause()
    driver.wait(0.1)
    seen = [Frame(driver).steps()]
    driver.click("chain")
    seen.append(Frame(driver).steps())
    driver.tap("h")
    assert [*seen, Frame(driver).steps()] == [STEPS, {}, STEPS]


def test_a_game_shows_no_chain_until_a_hint_is_asked_for_and_none_after_that_piece(driver):
    resume_game(driver, recording(ROWS, ["TAD"]))
    driver.session.unrank()
    driver.step()
    assert Frame(driver).steps() == {}
    driver.tap("h")
    driver.settle()
    driver.tap("left", "left")
    why = driver.session.hint.explanation
    assert Frame(driver).steps() == why.steps != {}
    assert says(driver, driver.app.tr(f"hint_reason.{why.reason}", n=why.length, was=why.was))
    driver.tap("space")
    driver.wait(0.3)
    assert Frame(driver).steps() == {}


def test_a_guide_is_faint_and_only_where_its_cells_are_empty(driver):
    practise(driver, ["E....."], ["TAD"])
    driver.session.guide = {(1, 1): "R", (1, 2): "S", (6, 1): "D"}
    driver.step()
    assert small_gems(driver, 0.72) == {(1, 2): "S", (6, 1): "D"}
    guided = Frame(driver).colour(6, 1).sum()
    driver.place(6, 0)
    driver.wait(0.5)
    assert small_gems(driver, 0.72) == {(1, 2): "S"}
    assert Frame(driver).colour(6, 1).sum() > 1.5 * guided


@pytest.mark.parametrize("place", ["lesson", "puzzle"])
def test_a_target_never_replaces_the_ghost_and_gold_is_only_round_the_right_order(launch, place):
    driver = launch((800, 600))
    if place == "lesson":
        driver.nav.lesson()
    else:
        driver.nav.open_game(recording(["RR...."], ["SRE"], "puzzle", goal="chain:1"))
        driver.tap("right", "right", "h")
        driver.settle()
    driver.wait(0.2)
    column = driver.session.hint.column

    def in_column(x):
        return "".join(row[x - 1] for row in Frame(driver).well(rows=3))

    assert (in_column(driver.game.falling.column), in_column(column)) == ("sre", "esr")
    assert gold_outlines(driver) == [(column, 2)]
    driver.tap(*["right"] * 3 if place == "lesson" else ["left"] * 2)
    tag = small_gems(driver, *TAG)
    assert (in_column(column), "".join(tag[cell] for cell in sorted(tag, reverse=True))) == ("sre", "ESR")
    assert gold_outlines(driver) == []
    driver.tap("up")
    assert (in_column(column).lower(), small_gems(driver, *TAG)) == ("esr", {})
    assert gold_outlines(driver) == [(column, 2)]


@pytest.mark.parametrize(
    ("language", "words"), [(Language.EN, "Sets off a chain of 2"), (Language.KO, "2연쇄가 터져요")]
)
def test_a_puzzles_hint_says_why_and_numbers_its_own_gem_too(launch, language, words):
    if language is Language.KO and not fonts.has_korean():
        pytest.skip("no Korean font is installed")
    driver = launch((800, 600), language=language)
    driver.nav.open_game(recording(ROWS, ["TAR"], "puzzle", goal="chain:2"))
    driver.tap("h")
    driver.settle()
    assert (says(driver, words), says(driver, words[::-1])) == (True, False)
    assert Frame(driver).steps() == STEPS | {(5, 1): 1}


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_reason_fits_under_the_well_in_letters_that_can_be_read(language):
    grid = Grid(0, 500, 34, False)  # as at 800x600
    for reason in HintReason:
        words = Translator(language)(f"hint_reason.{reason}", n=12, was=11)
        plate, caption = caption_sprites(grid, words)
        assert plate.width <= (COLUMNS + 1) * grid.cell, words
        assert caption.texture.arguments[2] >= 13, words
