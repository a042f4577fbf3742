"""What a player hears: the sounds that reach the speaker."""

import pytest

from gem_columns.audio import MusicTrack, SoundCue
from gem_columns.rules.game import GamePhase
from gem_columns.rules.setup import ModeName, Skill
from tests.helpers import recording, tower
from tests.views.steps import lose
from tools.sample_games import computer_game, first_time_when
from tools.tour import resume_game


def newly_heard(driver):
    """Since the last call."""
    cues, driver.speaker.heard = [cue for cue, _ in driver.speaker.heard], []
    return cues


def start(driver, *args, **fields):
    resume_game(driver, recording(*args, **fields))
    newly_heard(driver)


def test_menus_and_the_countdown(driver):
    driver.tap("down", "escape", "enter")
    assert newly_heard(driver) == [SoundCue.MENU_MOVE, SoundCue.MENU_BACK, SoundCue.MENU_SELECT]
    driver.nav.game_flow.solo(ModeName.ENDLESS)
    driver.until_live()
    assert newly_heard(driver) == [SoundCue.COUNT] * 3 + [SoundCue.GO]


@pytest.mark.parametrize(
    ("keys", "cues"),
    [
        (["left"] * 3, [SoundCue.MOVE, SoundCue.MOVE, SoundCue.BUMP]),
        (["up", "z"], [SoundCue.CYCLE, SoundCue.CYCLE_BACK]),
        (["space"], [SoundCue.DROP]),
        (["p"], [SoundCue.PAUSE]),
    ],
)
def test_each_move_has_its_sound(driver, keys, cues):
    start(driver, [], ["RSE"])
    for key in keys:
        driver.tap(key)
        driver.wait(0.05)
    assert newly_heard(driver) == cues


def test_a_soft_drop_lands_and_locks(driver):
    start(driver, [], ["RSE"])
    driver.press("down")
    driver.until(lambda: driver.game.placed)
    *rows, land, lock = newly_heard(driver)
    assert (set(rows), land, lock) == ({SoundCue.SOFT}, SoundCue.LAND, SoundCue.LOCK)


def test_a_chain_climbs_and_earns_a_level_and_magic(driver):
    start(driver, ["S.....", "RR.SS."], ["ESR"], cleared=179)
    driver.tap("space")
    driver.wait(1)
    assert driver.speaker.heard == [
        *[(SoundCue.DROP, 1), (SoundCue.GLOW, 1), (SoundCue.CLEAR, 1), (SoundCue.LEVEL, 1)],
        *[(SoundCue.GLOW, 1), (SoundCue.CLEAR, 2), (SoundCue.MAGIC_EARNED, 1), (SoundCue.CHAIN_END, 2)],
    ]


@pytest.mark.parametrize(
    ("board", "mode", "cues"),
    [
        (["..R..."], "endless", [SoundCue.MAGIC, SoundCue.CLEAR, SoundCue.ALL_CLEAR]),
        ([], "endless", [SoundCue.FIZZLE]),
        (
            ["..B...", "RSETAD"],
            "bomb",
            [SoundCue.FUSE, SoundCue.BURST, *[SoundCue.TALLY] * 10, SoundCue.STAGE, SoundCue.PILE],
        ),
    ],
)
def test_magic(driver, board, mode, cues):
    start(driver, board, ["***"], mode)
    driver.tap("space")
    driver.wait(2, dt=0.02)
    assert newly_heard(driver) == [SoundCue.DROP, *cues]


def test_danger_sounds_once_and_hurries_the_music(driver):
    start(driver, tower(3, 6), ["RSE"])
    (music,) = (
        channel.source.wanted for channel in driver.speaker.channels if hasattr(channel.source, "wanted")
    )
    assert not music.urgent
    driver.tap("space")
    driver.wait(0.5)
    assert (newly_heard(driver), music.urgent) == ([SoundCue.DROP, SoundCue.DANGER], True)


def test_the_clock_ticks_for_the_last_ten_seconds(driver):
    start(driver, [], ["***"] * 30, "timed", duration=168_000)
    driver.until(lambda: driver.session.match.over, dt=0.05)
    cues = newly_heard(driver)
    assert (cues.count(SoundCue.TICK), cues[-1]) == (10, SoundCue.GAME_OVER)


def test_an_attack_is_heard_to_leave_warn_and_rise(driver):
    driver.nav.replay(computer_game(ModeName.VERSUS, 3, Skill.HARD, 100))
    driver.session.speed = 2
    driver.until(lambda: driver.session.match.games[1].mode.stones, dt=0.1)
    exchange = [SoundCue.ATTACK, SoundCue.WARNING, SoundCue.RISE, SoundCue.HIT]
    assert [cue for cue in newly_heard(driver) if cue in exchange][-4:] == exchange


def test_a_round_won_against_the_computer_is_cheered_and_not_mourned(driver):
    match = computer_game(ModeName.VERSUS, 3, Skill.HARD, 100)
    resume_game(
        driver, match.before(first_time_when(match, lambda game: game.phase is GamePhase.STOPPED) - 100)
    )
    driver.wait(0.3)
    assert {SoundCue.WIN, SoundCue.GAME_OVER} & set(newly_heard(driver)) == {SoundCue.WIN}


def test_the_music_follows_the_screen(driver):
    tracks = [driver.speaker.track]
    for keys in (["down", "enter", "enter"], ["p"], ["p"]):
        driver.tap(*keys)
        tracks.append(driver.speaker.track)
    lose(driver)
    assert [*tracks, driver.speaker.track] == [
        MusicTrack.MENU,
        MusicTrack.PLAY,
        None,
        MusicTrack.PLAY,
        MusicTrack.MENU,
    ]
    assert newly_heard(driver)[-1] == SoundCue.GAME_OVER


@pytest.mark.parametrize(("speed", "audible"), [(2, True), (4, False)])
def test_a_fast_replay_is_silent(driver, speed, audible):
    driver.nav.replay(computer_game(ModeName.ENDLESS, 1, Skill.NORMAL, 30))
    driver.session.speed = speed
    driver.wait(3, dt=0.1)
    assert (driver.game.placed > 1, bool(newly_heard(driver))) == (True, audible)


def test_m_mutes_and_unmutes(driver):
    driver.tap("m", "down")
    assert (newly_heard(driver), driver.speaker.track) == ([], None)
    driver.tap("m", "down")
    assert (newly_heard(driver), driver.speaker.track) == ([SoundCue.MENU_MOVE], MusicTrack.MENU)
    driver.app.change(music=0)
    driver.wait(0.2)
    driver.tap("down")
    assert (newly_heard(driver), driver.speaker.track) == ([SoundCue.MENU_MOVE], None)
