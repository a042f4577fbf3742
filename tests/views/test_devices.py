"""A pad alone, and the pointer alone, reach everything."""

import os
import random
from functools import partial

import pyglet
import pytest
from pyglet.window import key

from gem_columns.controls.actions import Action, DeviceKind
from gem_columns.features.journey.stages import all_stages
from gem_columns.features.online.errors import NetErrorCode
from gem_columns.features.replay.player import SPEEDS
from gem_columns.features.school.course.lessons import course
from gem_columns.rules.setup import Command, ModeName, Skill
from tests.views.steps import choose_by_pad, lose, resume
from tools.fake_pad import FakePad
from tools.sample_games import computer_game
from tools.stages.proofs import proofs_of
from tools.tour.journey import resume_stage
from tools.tour.online import on_fake_network

FIRST_VIEWS = {
    *(
        "Title",
        "ModeSelect",
        "Play",
        "Pause",
        "GameOver",
        "Dialog",
        "Help",
        "Settings",
        "Records",
        "GameCard",
        "NameEntry",
    ),
    *("Replay", "Review", "VersusLobby", "PuzzleChapters", "Puzzle", "Lesson", "School", "Demo"),
}
EVERY_VIEW = FIRST_VIEWS | {
    *(
        "JourneyMap",
        "StageBriefing",
        "StageResult",
        "Finale",
        "Treasury",
        "DailyChallenge",
        "WorkshopMenu",
    ),
    *(
        "Drills",
        "Editor",
        "MyPuzzles",
        "CodeCopied",
        "OnlineMenu",
        "Invitation",
        "OnlineRoom",
        "NetError",
    ),
}


@pytest.fixture
def quits(monkeypatch):
    calls = []
    monkeypatch.setattr(pyglet.app, "exit", lambda: calls.append(True))
    return calls


@pytest.fixture
def visited(driver, monkeypatch):
    seen, step = set(), driver.step
    monkeypatch.setattr(driver, "step", lambda *a, **k: (step(*a, **k), seen.add(driver.showing)))
    return seen


@pytest.mark.parametrize("device", ["pad", "pointer"])
def test_one_device_goes_through_the_first_screens_to_quit(driver, visited, quits, device):
    if device == "pad":
        pad = driver.plug_in()
        choose, pause, drop = (
            partial(choose_by_pad, driver, pad),
            partial(pad.tap, "start"),
            partial(pad.tap, "y"),
        )
    else:
        choose, pause, drop = driver.click, partial(driver.click, "pause"), partial(driver.click, "hard_drop")

    choose("help", "back", "settings", "back", "school", "first_lesson")
    pause()
    choose("leave", "back", "play", "school", "puzzles", "lines/1")
    pause()
    choose("leave", "back", "back", "versus", "start")
    pause()
    choose("leave", "play", "endless")
    pause()
    choose("restart", "restart")
    lose(driver, drop)
    choose("name", "K", "O", "done", "review", "back", "replay", "back", "title", "records")
    pad.tap("rightshoulder") if device == "pad" else choose("tab games")
    driver.settle()
    choose("row 0")
    assert "KO" in dict(driver.view.page.texts)
    choose("watch")
    driver.settle()
    driver.step()
    choose("back", "back", "back")
    driver.wait(26, dt=0.1)
    pad.tap("x") if device == "pad" else driver.pointer("press", 1, 1)
    choose("quit")
    assert (visited, quits) == (FIRST_VIEWS, [True])


@pytest.mark.parametrize(
    ("button", "command"),
    [("left", "left"), ("up", "cycle"), ("a", "cycle"), ("b", "cycle_back"), ("down", "soft_on")]
    + [(button, "drop") for button in ("y", "leftshoulder", "rightshoulder")],
)
def test_the_default_buttons(playing, button, command):
    playing.plug_in().set(button, True)
    playing.wait(0.05)
    assert [entry.command for entry in playing.session.recorder.inputs] == [command]


def test_unplugging_with_down_held(playing):
    pad, run = playing.plug_in(), playing.session.recorder
    pad.set("down", True)
    playing.window.pads.unplug(pad.controller)
    assert not run.match.games[0].soft
    playing.plug_in(pad)
    resume(playing)
    pad.tap("left")
    assert [entry.command for entry in run.inputs] == [Command.SOFT_ON, Command.SOFT_OFF, Command.LEFT]


def test_prompts_and_buttons_follow_the_device_last_used(playing):
    def showing():
        playing.step()
        page = playing.view.page
        return "Space" in dict(page.texts), "Y" in dict(page.texts), any(item.holds for item in page.items)

    assert showing() == (True, False, True)
    playing.plug_in().tap("left")
    assert showing() == (False, True, False)
    playing.tap("right")
    playing.app.change(screen_buttons=False)
    assert showing() == (True, False, False)


@pytest.mark.parametrize("rumble", [True, False])
def test_a_drop_rumbles_unless_that_is_turned_off(playing, monkeypatch, rumble):
    pad, shakes = playing.plug_in(), []
    monkeypatch.setattr(pad.controller, "rumble_play_weak", lambda *shake: shakes.append(shake))
    playing.app.change(rumble=rumble)
    pad.tap("y")
    assert len(shakes) == rumble


def test_tap_drag_and_flick_on_the_board(playing):
    grid = playing.view.grids[0]
    for path in ([(3, 9)], [(3, 9), (4, 9), (5, 9.2)], [(3, 9), (3.4, 8.4), (3.9, 7.6), (3.2, 5)]):
        playing.pointer("press", *grid.point(*path[0]))
        for point in path[1:]:
            playing.step()
            playing.pointer("drag", *grid.point(*point))
        playing.pointer("release", *grid.point(*path[-1]))
    assert [entry.command for entry in playing.session.recorder.inputs] == ["cycle", "right", "right", "drop"]


def test_on_screen_buttons_repeat_and_hold_like_keys(playing):
    playing.pointer("press", *playing.locate("right"))
    playing.wait(0.3)
    playing.pointer("release", 0, 0)
    playing.pointer("press", *playing.locate("soft_drop"))
    assert (playing.game.falling.column, playing.game.soft) == (6, True)
    playing.pointer("release", 0, 0)
    assert not playing.game.soft


def test_rebinding_applies_at_once_lasts_and_can_be_reset(launch):
    driver = launch()
    driver.click("settings")
    driver.tap("left")
    driver.click("keyboard hard_drop 0")
    driver.tap("enter")
    driver = launch()
    assert driver.app.bindings[DeviceKind.KEYBOARD].action("enter") is Action.HARD_DROP
    driver.tap("down", "down", "down", "down", "left", "enter")
    assert driver.showing == "Settings"  # the menus still answer to Enter
    driver.tap("left")
    driver.click("reset")
    driver.tap("enter")  # it asks first, and the first answer changes nothing
    assert driver.app.bindings[DeviceKind.KEYBOARD].action("enter") is Action.HARD_DROP
    driver.click("reset", "yes")
    assert launch().app.bindings[DeviceKind.KEYBOARD].action("space") is Action.HARD_DROP


@pytest.fixture
def network(driver):
    with on_fake_network(driver) as network:
        yield network


def test_a_monkey_raises_no_exception(driver, network, visited, quits, monkeypatch):
    """Set MONKEY=100000 for the long form."""
    driver.checks_pages = True
    events = int(os.environ.get("MONKEY", 4000))
    chance, window, pads = random.Random(events), driver.window, [FakePad(), FakePad()]
    keys = [
        *"adwsxzphurm",
        *["left", "right", "up", "down", "down", "enter", "enter", "space", "space", "escape"] * 2,
    ]
    size = window.app.scene.size
    monkeypatch.setattr(window, "get_framebuffer_size", lambda: size)
    monkeypatch.setattr(window, "get_size", lambda: size)
    shortcuts = [
        window.nav.game_flow.demo,
        window.nav.lesson,
        window.nav.chapters,
        window.nav.records,
        window.nav.lobby,
        window.nav.daily,
    ]
    shortcuts += [
        window.nav.name_entry,
        partial(window.nav.replay, computer_game(ModeName.BOMB, 2, Skill.NORMAL, 150)),
    ]
    shortcuts.append(partial(window.nav.replay, computer_game(ModeName.VERSUS, 3, Skill.HARD, 100)))
    nav, stages = window.nav, all_stages()
    shortcuts += [
        nav.journey_map,
        nav.finale,
        nav.treasury,
        nav.achievements,
        nav.profile_select,
    ]
    shortcuts += [
        nav.workshop,
        nav.drills,
        nav.practice,
        nav.editor,
        nav.my_puzzles,
    ]
    shortcuts += [
        nav.exam,
        lambda: nav.chain_rush(chance.random() < 0.5),
        lambda: nav.school_lesson(chance.choice(list(course()))),
    ]
    shortcuts += [nav.online, nav.invitation_entry, nav.online_flow.host]
    shortcuts += [
        lambda: nav.stage_briefing(chance.choice(stages)),
        lambda: resume_stage(driver, chance.choice(stages), chance.choice([0, 0.5])),
        lambda: nav.sharing_flow.copy(next(iter(proofs_of(chance.choice(stages)).values()))),
        nav.sharing_flow.paste,
        lambda: nav.online_error(chance.choice(list(NetErrorCode)), "here", None),
    ]
    for count in range(events):
        roll, pad = chance.random(), chance.choice(pads)
        if roll < 0.4:
            name = chance.choice(keys)
            chance.choice([driver.press, driver.release, driver.tap])(name)
        elif roll < 0.55:
            pad.set(chance.choice(list(pad.buttons)), chance.random() < 0.5)
        elif roll < 0.6:
            pad.tilt(chance.uniform(-1, 1), chance.uniform(-1, 1))
        elif roll < 0.75:
            where = chance.uniform(-9, size[0] + 9), chance.uniform(-9, size[1] + 9)
            driver.pointer(chance.choice(["press", "drag", "release"]), *where)
        elif roll < 0.78 and driver.view.page.items:
            box = chance.choice(driver.view.page.items).box
            for event in ("press", "release"):
                driver.pointer(event, *driver.view.page.to_pixels(box.x, box.y))
        elif roll < 0.785:
            driver.send(chance.choice(["on_deactivate", "on_activate", "on_activate", "on_hide"]))
            driver.send("on_show")
        elif roll < 0.79:
            chance.choice([window.pads.plug_in, window.pads.plug_in, window.pads.unplug])(pad.controller)
        elif roll < 0.795:
            driver.send("on_key_press", chance.choice([None, key.user_key(229), key.F11]), 0)
            driver.send("on_text", chance.choice("a한 \r😀\t"))
        elif roll < 0.797:
            size = chance.choice([(320, 240), (240, 320), (640, 200), (90, 40), (401, 333)])
        elif roll < 0.803:
            chance.choice(shortcuts)()
        elif (
            roll < 0.807 and driver.showing == "Play" and driver.session.save_info and not driver.session.over
        ):
            driver.session.recorder.play(driver.session.match.time + 600_000, {})
        elif roll < 0.82 and driver.showing == "Replay":
            driver.session.speed = chance.choice(SPEEDS)
        else:
            uneven = chance.uniform(0, 0.7)
            driver.step(
                chance.choice([0, 0.016, 0.1, 0.1, uneven, uneven, 5 if count % 9 == 0 else 0.1]),
                draw=count % 40 == 0,
            )
    assert len(visited) >= (len(EVERY_VIEW) if events >= 100_000 else 8), EVERY_VIEW - visited
