"""What a player sees, read from the rendered frame: at rest, in motion, and after a seek."""

import numpy as np
import pytest

from gem_columns.audio import SoundCue
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.features.replay.player import SPEEDS
from gem_columns.graphics import texture_specs, theme
from gem_columns.rules import board as boards
from gem_columns.rules.game import GamePhase
from gem_columns.rules.playback import final_state
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.settings import GhostMode, HallName
from gem_columns.ui.wells_presenter import WellsPresenter
from gem_columns.world.systems import glints
from tests.helpers import document, recording, state, tower
from tests.views.frame_reader import Frame
from tools.highlights import HIGHLIGHTS, lead_in, resume_and_replay
from tools.sample_games import computer_game, first_time_when
from tools.tour import resume_game

CHAIN = ["S.....", "RR.SS."], ["ESR"]  # a drop makes a chain of two, and leaves S and E


@pytest.fixture(autouse=True)
def _no_glints(monkeypatch):
    monkeypatch.setattr(glints, "_EVERY_SECONDS", float("inf"))


def puzzle(driver, board, pieces):
    """A piece that stays where it enters."""
    driver.nav.open_game(gamefile.parse(document(board, pieces, "puzzle", goal="chain:9")).recording)
    driver.wait(0.2)


def solid(rows):
    rows = ["".join(cell if cell.isupper() else "." for cell in row) for row in rows]
    return boards.to_rows(boards.from_rows(rows))


# At rest


def test_the_title_shows_its_logo_and_its_buttons(driver):
    driver.wait(0.3)
    frame = Frame(driver)
    logos = (texture_specs.logo(driver.view.page.px(210), korean) for korean in (False, True))
    assert [len(frame.find(logo)) for logo in logos] == [1, 0]
    assert (frame.says("Settings", theme.BODY), frame.says("Resume", theme.BODY)) == (True, False)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_pile_the_piece_and_its_ghost_are_in_their_cells(launch, high_contrast):
    driver = launch(high_contrast=high_contrast)
    puzzle(driver, ["D..A..", "RSETAD"], ["TAR"])
    driver.tap("right")
    driver.wait(0.1)
    assert Frame(driver).well() == [
        *["...T..", "...A..", "...R.."],
        *["......"] * 7,
        *["...t..", "...a..", "...r.."],
        *["D..A..", "RSETAD"],
    ]


def test_the_preview_is_the_next_piece_the_right_way_up(driver):
    resume_game(driver, recording([], ["DAD", "RSE", "TAR"]))
    grid = driver.view.grids[0]
    beside = grid.left + 7 * grid.cell, 640, grid.cell
    assert Frame(driver).gems_between(*beside) == "RSE"
    driver.tap("space")
    driver.wait(0.2)
    assert Frame(driver).gems_between(*beside) == "TAR"


def test_each_side_of_a_match_has_its_own_well_and_preview_and_stone_lifts_the_gems(launch):
    driver, match = launch((960, 600)), computer_game(ModeName.VERSUS, 3, Skill.HARD, 100)
    driver.nav.replay(match)
    replay = driver.hud(ReplayControls).replay
    replay.pause()
    replay.seek(first_time_when(match, lambda game: game.mode.floor and game.falling))
    driver.settle()
    driver.wait(0.2)
    frame, games, cell = Frame(driver), driver.session.match.games, driver.view.grids[0].cell
    assert games[0].board != games[1].board and games[0].next != games[1].next
    for seat, game in enumerate(games):
        rows, floor = boards.to_rows(game.board), game.mode.floor
        assert solid(frame.well(seat, floor + len(rows))[: len(rows)]) == rows
        assert frame.gems_between(480 + 50 * (seat - 1), 480 + 50 * seat, cell) == game.next
    stones = (frame.find(texture_specs.stone_row(cell, permanent), 0.95) for permanent in (False, True))
    assert len({place for places in stones for place in places}) == sum(game.mode.floor for game in games)


def test_the_score_on_the_panel_follows_the_game(launch):
    driver = launch((960, 720))
    resume_game(driver, recording(*CHAIN))
    driver.tap("space")
    driver.wait(1.2)
    frame = Frame(driver)
    assert (
        driver.game.score,
        frame.says("174", theme.FIGURE, 0.85),
        frame.says("54", theme.FIGURE, 0.85),
    ) == (
        174,
        True,
        False,
    )


def test_a_hint_is_drawn_where_it_says(driver):
    driver.nav.open_game(recording(["....RR"], ["SRE"], "puzzle", goal="chain:1"))
    driver.tap("h")
    driver.settle()
    assert Frame(driver).well(rows=3) == ["..se..", "..rs..", "..erRR"]


def test_magic_rings_the_gems_that_it_would_take(launch):
    driver = launch(reduced_motion=True)
    puzzle(driver, ["SERSRE"], ["***"])
    frame = Frame(driver)
    driver.tap("left")
    driver.wait(0.1)
    brighter = [frame.colour(x, 1).sum() - Frame(driver).colour(x, 1).sum() for x in range(1, 7)]
    assert [0 if abs(change) < 60 else np.sign(change) for change in brighter] == [0, -1, 1, 0, 1, -1]


@pytest.mark.parametrize(("height", "warned"), [(8, False), (9, True)])
def test_the_way_in_turns_red_when_it_is_nearly_blocked(launch, height, warned):
    driver = launch(reduced_motion=True)
    puzzle(driver, tower(3, height), ["RSE"])
    driver.tap("left")
    driver.wait(0.1)
    red, _, blue = Frame(driver).colour(3, 11)
    assert (red > blue) == warned


@pytest.mark.parametrize(
    ("height", "piece", "warned"), [(10, "RSE", False), (11, "RSE", True), (11, "RRR", False)]
)
def test_a_drop_that_would_lose_is_marked_in_red_in_any_column(launch, height, piece, warned):
    driver = launch(reduced_motion=True, ghost=GhostMode.OFF)
    resume_game(driver, recording(tower(4, height), [piece]))
    driver.tap("right")
    driver.wait(0.1)
    red, _, blue = Frame(driver).colour(4, height + 1)
    assert (red > 2 * blue, (SoundCue.DANGER, 1) in driver.speaker.heard) == (warned, warned)


def test_the_focus_is_seen_to_move(driver):
    def lit(name):
        x, y = driver.locate(name)
        red, _, blue = Frame(driver).pixels[int(y) + 11, int(x)]
        return red > blue

    driver.wait(0.3)
    assert (lit("lesson"), lit("play")) == (True, False)
    driver.tap("down")
    assert (lit("lesson"), lit("play")) == (False, True)


def test_a_pause_hides_the_board_and_draws_no_more(driver, monkeypatch):
    resume_game(driver, recording(["RSETAD"]))
    size = driver.view.grids[0].cell
    driver.step()
    assert set(Frame(driver).gems_between(0, 640, size)) == set("RSETAD")
    driver.tap("p")
    driver.wait(0.3)
    assert Frame(driver).gems_between(0, 640, size) == ""
    monkeypatch.setattr(driver.window, "flip", lambda: pytest.fail("a still picture was drawn again"))
    for _ in range(30):
        driver.step(draw=True)


def test_after_a_resize_the_same_game_is_drawn_at_the_new_size(launch, monkeypatch):
    driver = launch((800, 600))
    puzzle(driver, ["RSETAD"], ["TAR"])
    before, cell = Frame(driver).well(), driver.view.grids[0].cell
    monkeypatch.setattr(driver.window, "get_framebuffer_size", lambda: (640, 480))
    driver.wait(0.2)
    assert (Frame(driver).well(), driver.view.grids[0].cell < cell) == (before, True)


# In motion


def test_a_key_shows_in_the_next_frame_and_has_arrived_in_the_one_after(driver):
    puzzle(driver, [], ["TAR"])
    grid, ruby = driver.view.grids[0], driver.view.grids[0].gem_texture("R")

    def column():
        driver.step()
        (x,) = (x for x, y in Frame(driver).find(ruby) if grid.contains(x, y) and y < 200)
        return (x - grid.left) / grid.cell + 0.5

    driver.press("right")
    assert 3.5 < column() < 4
    assert column() == 4


def test_a_cycle_rolls_the_gems(driver):
    puzzle(driver, [], ["TAR"])
    driver.tap("up")
    assert 13.3 < Frame(driver).row_of("A", 3) < 14
    driver.wait(0.1)
    assert Frame(driver).well()[:3] == ["..R...", "..T...", "..A..."]


def test_the_piece_falls_smoothly_and_keeps_up_with_the_rules(driver):
    resume_game(driver, recording([], ["TAR"], level=10))
    rows = []
    for _ in range(12):
        driver.wait(0.05)
        rows.append(Frame(driver).row_of("R", 3))
        assert 0 <= driver.game.falling.row - rows[-1] <= 1
    assert all(0.1 < step < 0.3 for step in -np.diff(rows))


def test_after_a_clear_the_gems_above_are_seen_to_fall(driver):
    puzzle(driver, boards.to_rows(("RRRSETSED", "", "", "", "", "")), ["TAS"])
    driver.place(6, 0)
    driver.until(lambda: driver.game.phase is GamePhase.SETTLING)
    rows = []
    for _ in range(6):
        rows.append(Frame(driver).row_of("D", 1))
        driver.step()
    assert rows == sorted(set(rows), reverse=True)
    assert 9 > rows[0] > 8 > rows[-1] >= 6
    driver.wait(1.5)
    assert solid(Frame(driver).well()) == boards.to_rows(("SETSED", "", "", "", "", "SAT"))


def test_a_line_lights_up_then_breaks_into_shards(driver):
    puzzle(driver, ["RR...."], ["TAR", "TAD"])
    calm = Frame(driver)
    driver.tap("space")
    driver.wait(0.22)
    assert Frame(driver).colour(1, 1).sum() > calm.colour(1, 1).sum() + 100
    driver.wait(0.3)
    frame = Frame(driver)
    assert frame.colour(1, 1)[0] + frame.colour(1, 2)[0] > 2 * calm.colour(1, 2)[0] + 20


def test_a_clear_shows_its_points(launch):
    driver = launch((960, 720), reduced_motion=True)
    puzzle(driver, ["RR...."], ["RRR", "TAD"])
    driver.tap("space")
    driver.wait(0.52)
    size, scored = round(0.8 * driver.view.grids[0].cell), f"+{driver.game.move.steps[0].points}"
    points = [
        texture_specs.text(n, theme.FontFace.DISPLAY, size, theme.TextFinish.OUTLINED)
        for n in (scored, "+17")
    ]
    assert [len(Frame(driver).find(picture)) for picture in points] == [1, 0]


@pytest.mark.parametrize("level", [1, 12])
def test_no_pop_up_covers_the_entering_piece(driver, level):
    resume_game(driver, recording(CHAIN[0], ["ESR", "TAD"], cleared=26, level=level))
    driver.tap("space")
    driver.until(lambda: driver.game.falling)
    for _ in range(6):
        driver.wait(0.1)
        assert Frame(driver).row_of("D", 3, likeness=0.99)


def test_the_next_round_is_counted_in_over_empty_wells(launch):
    driver, match = launch((960, 600)), computer_game(ModeName.VERSUS, 3, Skill.HARD, 100)
    resume_game(
        driver, match.before(first_time_when(match, lambda game: game.phase is GamePhase.STOPPED) - 100)
    )
    seen = []
    for seconds in (1, 1.5):
        driver.wait(seconds, dt=0.1)
        frame = Frame(driver)
        seen.append((bool(frame.well(0) + frame.well(1)), frame.says("Winner", theme.TITLE, 0.85)))
    assert seen == [(True, True), (False, False)]


def test_the_countdown_is_seen(driver):
    driver.tap("down", "enter", "enter")
    size = round(driver.view.grids[0].cell * 3.2)
    numbers = {n: texture_specs.text(n, theme.FontFace.DISPLAY, size, theme.TextFinish.GILT) for n in "123"}
    driver.wait(0.3)
    seen = ""
    for _ in range(4):
        frame = Frame(driver)
        seen += "".join(n for n, picture in numbers.items() if frame.find(picture, 0.9))
        driver.wait(0.7, dt=0.05)
    assert seen == "321"


def test_a_burst_empties_the_well_and_lays_the_next_pile(driver):
    resume_game(driver, recording(["..B...", "RSETAD"], ["***"], "bomb"))
    driver.step()
    assert solid(Frame(driver).well(rows=2)) == ["..B...", "RSETAD"]
    driver.tap("space")
    driver.wait(1.4)
    assert Frame(driver).well() == []
    driver.wait(0.8)
    assert Frame(driver).well(rows=6) == boards.to_rows(driver.game.board) != []


def test_the_picture_is_right_with_every_event_dropped(driver, monkeypatch):
    monkeypatch.setattr(WellsPresenter, "on_events", lambda *_: None)
    resume_game(driver, recording(*CHAIN))
    driver.tap("space")
    driver.wait(0.95)
    assert Frame(driver).well() == ["S.E..."]


# In a replay


def test_the_frame_after_a_seek_shows_that_moment_and_nothing_of_the_last(driver):
    game = computer_game(ModeName.ENDLESS, 4, Skill.MASTER, 70, 3)
    driver.nav.replay(game)
    driver.settle()
    replay = driver.hud(ReplayControls).replay
    chain = first_time_when(game, lambda g: g.move.chain > 3)
    for time in (replay.timeline.entry_after(60_000), replay.timeline.entry_before(9000)):
        replay.seek(chain)
        replay.pause(False)
        driver.wait(0.82)  # among shards, pop-ups and falling gems
        replay.pause()
        replay.seek(time)
        driver.step()
        there = final_state(game.before(time)).games[0]
        rows = Frame(driver).well()
        assert ("".join(row[2] for row in rows[:3]), solid(rows[3:])) == (
            there.falling.piece,
            boards.to_rows(there.board),
        )


@pytest.mark.parametrize("dt", [1 / 60, 0.05, 0.1])
@pytest.mark.parametrize("speed", SPEEDS)
def test_a_replay_ends_on_the_right_picture_at_any_speed_and_frame_rate(driver, speed, dt):
    game = recording(["RR...."], ["SER", "TAD", "ADE"], moves=[[3, 0], [6, 0], [5, 0]])
    driver.nav.replay(game)
    driver.wait(0.05)
    driver.session.speed = speed
    driver.until(lambda: driver.hud(ReplayControls).replay.finished, dt=dt)
    assert state(driver.session.match) == state(final_state(game))
    driver.wait(1.3 / speed, dt=0.1)
    assert solid(Frame(driver).well(rows=3)) == ["....AT", "..S.DA", "..E.ED"]


def test_the_kept_picture_is_what_drawing_afresh_would_give(launch):
    driver = launch(backdrop=HallName.AUTO)
    resume_and_replay(driver, lead_in("attack"), HIGHLIGHTS["attack"].game())
    renderer = driver.app.scene.renderer
    for _ in range(12):
        for _ in range(7):
            driver.step(1 / 30, draw=True)
        patched = np.asarray(driver.picture())
        renderer.static_cache.invalidate_all()
        driver.app.scene.changed = True
        assert (patched == np.asarray(driver.picture())).all()
