"""Saving a clip from the results and from a replay."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from gem_columns.features.clips.layout import SIZE
from gem_columns.features.clips.rendering import Clip
from gem_columns.features.clips.view import PREVIEW
from gem_columns.features.replay.hud import ReplayControls
from gem_columns.features.replay.timeline import ReplayTimeline
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage import gamefile
from gem_columns.storage.save_info import SaveInfo
from tests.features.clips.games import MIXED, TEN
from tests.views.frame_reader import Frame
from tests.views.steps import buttons, catch_up, lose, see_results, texts
from tools.sample_games import computer_game


@pytest.fixture
def quick_clips(monkeypatch):
    """Makes each clip a few words on what it would have shown."""

    def describe(turn, tr, hall, name):
        yield 0.5
        facts = f"{turn.game.seat} {turn.game.time} {turn.chain} {name}".strip()
        return Clip(facts.encode(), turn.chain, bytes(3 * SIZE[0] * SIZE[1]))

    monkeypatch.setattr("gem_columns.features.clips.export.render_clip", describe)


def results_of(driver, game):
    recording = gamefile.parse(game).recording
    see_results(driver, recording, SaveInfo.default_for(recording.setup))


def saved(folder):
    return sorted(path.read_text() for path in (folder / "clips").iterdir())


def test_one_press_on_the_results_saves_a_gif_shows_it_and_offers_its_folder(launch, tmp_path):
    driver = launch(name="Zigzag")
    results_of(driver, MIXED)
    with driver.window.worker.paused():
        driver.click("clip")
        driver.wait(0.2)
        assert "Making the GIF…" in texts(driver) and "folder" not in buttons(driver)
    catch_up(driver)
    driver.wait(0.3)
    (path,) = (tmp_path / "clips").iterdir()
    assert path.name.startswith("chain-2-") and b"Zigzag" not in path.name.encode() + path.read_bytes()
    assert {"GIF saved", "It has no name in it."} <= texts(driver)
    assert path.name in "".join(text for text, _ in driver.view.page.texts)
    page = driver.view.page
    corners = *page.to_pixels(PREVIEW.left, PREVIEW.top), *page.to_pixels(PREVIEW.right, PREVIEW.bottom)
    with Image.open(path) as gif:
        gif.seek(gif.n_frames - 1)
        shown, last = (each.resize((30, 24)) for each in (driver.picture().crop(corners), gif.convert("RGB")))
    assert np.abs(np.asarray(shown, float) - last).mean() < 4
    driver.click("folder", "done")
    driver.settle()
    assert (driver.nav.file_manager.shown, driver.showing) == ([path.parent], "GameOver")
    assert not any(notice.key == "clip_saved" for notice in driver.app.toasts.queue)


def test_the_results_number_the_best_chain_and_offer_no_clip_without_one(playing):
    lose(playing)
    assert "clip" not in buttons(playing)
    results_of(playing, TEN)
    playing.wait(0.3)
    coins = [each for each in playing.view.page.sprites if each.texture.maker.__name__ == "_number_token"]
    assert {each.texture.arguments[0] for each in coins} == set(range(1, 11))
    assert any(abs(x - coins[0].centre[0]) < 1 for x, _ in Frame(playing).find(coins[0].texture, 0.6))


def test_a_name_is_added_only_on_request_and_no_earlier_clip_is_replaced(driver, tmp_path, quick_clips):
    results_of(driver, TEN)
    for _ in range(2):
        driver.click("clip")
        catch_up(driver)
        driver.click("sign", "back")
        catch_up(driver)
        assert saved(tmp_path) == ["0 0 10"]
        driver.click("done")
    driver.click("clip")
    catch_up(driver)
    driver.click("sign", "K", "O", "done")
    catch_up(driver)
    assert saved(tmp_path) == ["0 0 10", "0 0 10 KO"]
    assert "It has your name in it: KO" in texts(driver)


def test_a_clip_that_is_left_is_announced_and_one_that_is_quit_is_finished(driver, tmp_path, quick_clips):
    results_of(driver, TEN)
    with driver.window.worker.paused():
        driver.click("clip", "done")
    catch_up(driver)
    (path,) = (tmp_path / "clips").iterdir()
    assert ("clip_saved", path.name) in [notice[:2] for notice in driver.app.toasts.queue]
    results_of(driver, MIXED)
    with driver.window.worker.paused():
        driver.click("clip")
        driver.close()
    assert [each.split()[2] for each in saved(tmp_path)] == ["10", "2"]


def test_a_folder_that_cannot_be_written_is_named_and_can_be_tried_again(driver, tmp_path, quick_clips):
    (tmp_path / "clips").write_text("in the way")
    results_of(driver, MIXED)
    driver.click("clip")
    catch_up(driver)
    assert "Could not save" in texts(driver) and buttons(driver) == {"retry", "done"}
    (tmp_path / "clips").unlink()
    driver.click("retry")
    catch_up(driver)
    assert "GIF saved" in texts(driver) and len(saved(tmp_path)) == 1


def test_a_replay_saves_the_chain_that_is_being_watched_in_either_well(driver, tmp_path, quick_clips):
    driver.nav.replay(computer_game(ModeName.VERSUS, 3, Skill.HARD, 40))
    catch_up(driver)
    replay = driver.hud(ReplayControls).replay
    chains = [next(chain for chain in replay.timeline.chains if chain[0] == seat) for seat in (0, 1)]
    for _, lock in chains:
        replay.seek(lock.time)
        assert f"Chain {lock.chain} GIF" in texts(driver)
        driver.click("clip")
        catch_up(driver)
        driver.click("done")
    assert saved(tmp_path) == [f"{seat} {lock.entered_at} {lock.chain}" for seat, lock in chains]


def test_every_chain_of_a_replay_can_be_chosen_as_it_runs_and_alone_as_its_piece_enters():
    for mode in (ModeName.ENDLESS, ModeName.VERSUS):
        (timeline := ReplayTimeline(computer_game(mode, 3, Skill.HARD, 100))).reading.result()
        assert len(timeline.chains) > 3
        assert [timeline.chain_at(lock.time + 1) for _, lock in timeline.chains] == timeline.chains
        assert [timeline.chain_at(time) for time in (0, timeline.length)] == timeline.chains[
            :: len(timeline.chains) - 1
        ]
        if mode is ModeName.ENDLESS:
            assert [timeline.chain_at(lock.entered_at) for _, lock in timeline.chains] == timeline.chains


def test_a_matchs_results_offer_the_players_chain_and_not_the_computers(driver):
    match = computer_game(ModeName.VERSUS, 3, Skill.HARD, 40)
    rival_alone = replace(match, inputs=tuple(each for each in match.inputs if each.seat))
    offered = [bool(driver.nav.clip_flow.saver_of_longest(rival_alone, seats)) for seats in ((0,), (0, 1))]
    assert offered == [False, True]
