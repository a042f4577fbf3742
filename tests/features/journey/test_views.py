"""The Journey and what calls a player back, through the real views."""

from datetime import date, timedelta
from threading import Event

import numpy as np
import pytest
from pyglet.window import key

from gem_columns.audio import AnimalCall, CallKind, MusicTrack, SoundCue
from gem_columns.features.achievements.notifier import AchievementNotifier
from gem_columns.features.daily.challenges import WEEK
from gem_columns.features.journey.progress import JourneyProgress
from gem_columns.features.journey.stages import all_stages
from gem_columns.graphics import texture_specs, theme
from gem_columns.rules.game import GamePhase
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.seeded_generation import daily_setup
from gem_columns.rules.setup import SOLO_MODES, Command, ModeName
from gem_columns.storage.records.database import RecordsDatabase
from gem_columns.storage.records.history import GameHistory
from gem_columns.storage.records.replay_files import EndedGame
from gem_columns.storage.save_info import SaveInfo
from gem_columns.storage.save_slots import SuspendedGame
from gem_columns.storage.settings import HallName
from tests.helpers import recording
from tests.views.frame_reader import Frame
from tests.views.steps import choose_by_pad, heard, lose, texts, win_unseen
from tools.sample_games import play_until_lost
from tools.stages.proofs import proofs_of
from tools.tour import resume_game
from tools.tour.journey import record, resume_stage

STAGES = all_stages()
KEYS = {Command.CYCLE: "up", Command.CYCLE_BACK: "z", Command.DROP: "space"}


def total(driver):
    return JourneyProgress(driver.profile.history.summary).total


def play_with_keys(driver, proof):
    """Press each key at the very millisecond, with no frames between."""
    session = driver.session
    driver.tap("down")  # starts the clock, and moves nothing
    for time, command, seat in [*proof.inputs, (proof.duration, None, 1)]:
        session.update(max(0, time - session.match.time + 0.001) / 1000 * (time > session.match.time))
        if seat == 0:
            driver.press(key := KEYS.get(command, command))
            driver.release(key)
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.wait(0.8, dt=0.1)
    driver.settle()


@pytest.mark.slow
def test_from_an_empty_folder_to_the_finale(driver, monkeypatch):
    driver.click("play", "journey")
    for stage in (stage for stage in STAGES if not stage.rival or stage.number in (3, 36)):
        proof = next(iter(proofs_of(stage).values()))
        monkeypatch.setattr("secrets.randbelow", lambda _, seed=proof.setup.seed: seed)
        driver.click(stage.hall, stage.table, "start")
        play_with_keys(driver, proof)
        assert "Stage won!" in texts(driver), stage.name
        driver.click("next" if stage.number == 36 else "map")
    assert driver.showing == "Finale"
    driver.until(lambda: SoundCue.FANFARE in heard(driver), dt=0.1)
    driver.settle()
    driver.wait(0.3)
    assert len({cue.animal for cue in heard(driver)[-30:] if isinstance(cue, AnimalCall)}) == 13
    assert Frame(driver).find(texture_specs.figurine("cat", "winning", driver.view.page.px(250)), 0.7)
    driver.tap("enter")
    assert (driver.showing, "Finale" in texts(driver)) == ("JourneyMap", True)


def test_a_locked_stage_says_what_opens_it_and_does_not_start(driver):
    driver.nav.journey_map()
    driver.tap("right", "right", "enter")
    assert (driver.showing, "Win stage 1 or 2 to come this way." in texts(driver)) == ("JourneyMap", True)
    driver.click("desert")
    assert "5 more stars open this hall." in texts(driver)


def test_a_pad_alone_starts_a_stage_and_tries_it_again_at_once(driver):
    pad = driver.plug_in()
    choose_by_pad(driver, pad, "play", "journey", "journey-1")
    assert {"Goal: Collect 20 rubies", "Make 6 diagonals", "Use 27 columns at most"} <= texts(driver)
    choose_by_pad(driver, pad, "start")
    driver.until_live()
    while not driver.session.over:
        pad.tap("y")
        driver.wait(0.3, dt=0.1)
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.wait(0.8, dt=0.1)
    pad.tap("a")
    assert (driver.showing, driver.session.live, driver.game.placed) == ("Play", True, 0)


def test_restarting_a_challenge_asks_nothing_and_records_nothing(driver):
    resume_stage(driver, STAGES[0], 0.5)
    driver.tap("r")
    assert (driver.session.live, driver.game.placed) == (True, 0)
    driver.tap("space", "escape")
    driver.settle()
    waiting = driver.profile.saves.games["journey"].recording
    assert (len(waiting.inputs), driver.profile.history.summary.totals.games) == (1, 0)


def test_restarting_throws_away_neither_a_match_nor_a_win(driver):
    resume_stage(driver, STAGES[2], 0.5)
    driver.tap("r")
    assert driver.showing == "Dialog"
    driver.click("restart")
    resume_stage(driver, STAGES[0], 0)
    driver.until(lambda: driver.session.over, dt=0.1)
    driver.tap("r")
    driver.until(lambda: driver.showing == "StageResult", seconds=3, dt=0.1)


def test_the_result_has_room_for_every_unlock(driver):
    win_unseen(driver, STAGES[:3])
    resume_stage(driver, STAGES[5], 0)
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.settle()
    won = "You have won the Sapphire Cave itself, the tune of the Sapphire Cave."
    assert {"The way to the Topaz Desert is open.", won} <= texts(driver)


@pytest.mark.parametrize(("days_ago", "shown"), [(0, "Play"), (1, "DailyChallenge")])
def test_a_restarted_daily_challenge_keeps_its_kind_until_its_day_is_over(driver, days_ago, shown):
    setup = daily_setup(day := date.today() - timedelta(days_ago))  # as release 1 dealt it
    driver.nav.game_flow.play(Recording(setup), SaveInfo.default_for(setup, day=day))
    driver.tap("r")
    driver.click("restart")
    assert driver.showing == shown
    assert shown == "DailyChallenge" or driver.session.match.setup == setup


def test_an_unfinished_daily_challenge_lends_its_kind_to_no_other_day(driver):
    monday, tuesday = date(2026, 3, 2), date(2026, 3, 3)
    driver.nav.game_flow.play(
        Recording(setup := WEEK[0].setup(monday)), SaveInfo.default_for(setup, day=monday)
    )
    driver.nav.title()
    assert driver.nav.game_flow.challenge_on(tuesday) == WEEK[1]


def test_a_stage_is_followed_live_and_survives_closing_the_game(launch):
    driver = launch()
    resume_stage(driver, STAGES[0], 0.4)
    driver.wait(0.2)
    rubies, placed = driver.game.tally["rubies"], driver.game.placed
    assert {f"{rubies}/20", f"{placed}/27"} <= texts(driver)
    assert Frame(driver).says("Collect 20 rubies", theme.BUTTON, 0.9)
    driver = launch()
    driver.click("continue")
    assert (driver.game.placed, f"{placed}/27" in texts(driver)) == (placed, True)


def test_stars_are_counted_out_to_eye_and_ear(driver):
    resume_stage(driver, STAGES[2], 0)
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.wait(3.5, dt=0.1)
    driver.settle()
    steps = [step for cue, step in driver.speaker.heard if cue is SoundCue.STAR]
    assert steps == [1, 2, 3][: sum(driver.view.stars)] != []
    assert len(Frame(driver).find(texture_specs.star(driver.view.page.px(56)), 0.9)) == 3
    assert "You have won the frame of the Sapphire Cave." in texts(driver)


def test_a_rival_shows_and_says_how_it_feels(launch):
    driver = launch((1140, 720), reduced_motion=True)
    stage = STAGES[2]
    proof = next(iter(proofs_of(stage).values()))

    def seen():
        driver.settle()
        driver.settle()
        pig = next(each for each in driver.view.page.sprites if "pig" in each.texture.arguments)
        frame = Frame(driver).pixels[pig.top : pig.top + pig.height, pig.left : pig.left + pig.width]
        made = {
            feeling: texture_specs.figurine("pig", feeling, pig.width).make()
            for feeling in texture_specs.Feeling
        }
        return min(made, key=lambda f: np.abs(frame - made[f][..., :3] * (made[f][..., 3:] / 255)).mean())

    driver.nav.journey_flow.resume(SuspendedGame(Recording(proof.setup), stage.save_info()))
    driver.wait(0.4)
    assert seen() == "calm"
    run = MatchRecorder(Recording(proof.setup))
    attack = next(lock for seat, lock in MatchRecorder(proof).locks if seat == 0 and lock.chain > 3)
    driver.nav.journey_flow.resume(SuspendedGame(proof.before(attack.time + 1), stage.save_info()))
    driver.until(lambda: driver.session.match.games[1].mode.incoming, dt=0.05)
    assert seen() == "worried"
    driver.until(lambda: driver.session.match.games[1].phase is GamePhase.RISING, dt=0.05)
    assert (seen(), AnimalCall("pig", CallKind.HURT) in heard(driver)) == ("hit", True)
    driver.nav.journey_flow.resume(
        SuspendedGame(play_until_lost(run.recording()).recording(), stage.save_info())
    )
    driver.wait(0.4)
    assert seen() == "winning"


def test_what_is_won_is_used_in_the_other_modes_but_not_on_the_journey(launch):
    driver = launch(backdrop=HallName.AUTO)
    driver.nav.treasury()
    win_unseen(driver, STAGES[:12])
    driver.click("desert", "tab frame", "sea_cave", "tab tune", "sea_cave")
    resume_game(driver, recording(level=15))
    driver.reach_hall()
    assert (driver.app.scene.backdrop.shown, driver.view.music) == ("desert", MusicTrack.SEA_CAVE)
    assert driver.view.grids[0].frame("sea_cave") in driver.view.page.sprites
    resume_stage(driver, STAGES[12], 0.5)
    driver.tap("m")  # a change of any setting applies them all
    assert (driver.app.scene.backdrop.wanted, driver.view.music) == ("bamboo", MusicTrack.BAMBOO)
    assert driver.view.grids[0].frame("bamboo") in driver.view.page.sprites


def test_a_medal_score_is_shown_then_won_and_the_next_takes_its_place(launch):
    driver = launch((1280, 720))
    resume_game(driver, recording(["...B..", "RSETAD"], ["***"], "bomb", stage=20))
    driver.wait(0.3)
    assert "20,000" in texts(driver)
    assert Frame(driver).find(texture_specs.medal(1, driver.view.page.px(24)))
    driver.tap("right", "space")
    driver.wait(0.5)
    assert (SoundCue.MEDAL in heard(driver), "100,000" in texts(driver)) == (True, True)
    lose(driver)
    assert {"Bronze", "Silver at 100,000"} <= texts(driver)


def test_an_achievement_is_told_once_and_not_again_at_launch(launch, tmp_path):
    driver = launch()
    resume_game(driver, recording(["RR.RR."], ["SER"]))
    lose(driver)
    assert [notice.name for notice in driver.app.toasts.queue] == ["Necklace"]
    driver.wait(0.3)
    assert Frame(driver).says("Achievement: Necklace", theme.BODY, 0.9)
    driver.close()
    for path in tmp_path.glob("records*"):  # nor as the records are rebuilt
        path.unlink()
    driver = launch()
    driver.settle()
    driver.click("records", "tab achievements", "line")
    assert [notice.key for notice in driver.app.toasts.queue] == ["records_restored"]
    assert "5 / 5" in texts(driver)


@pytest.mark.parametrize("played_before", [False, True])
def test_only_what_is_new_is_announced_when_a_game_ends_before_the_records_have_opened(
    driver, monkeypatch, played_before
):
    def finish_game(history):
        run = play_until_lost(recording(["RR.RR."], ["SER"]))
        history.add(EndedGame(run.recording(), SaveInfo.default_for(run.match.setup), "", run.match))

    if played_before:
        finish_game(driver.app.history)
        driver.settle()
        driver.app.toasts.withdraw("achieved")
    answered, open_records = Event(), RecordsDatabase.open
    monkeypatch.setattr(RecordsDatabase, "open", lambda records: answered.wait(10) and open_records(records))
    notifier = AchievementNotifier(driver.app, history := GameHistory(driver.profile.folder))
    finish_game(history)
    notifier.update()
    answered.set()
    driver.profile.flush()  # no frame sees the records between their opening and the game
    for _ in range(2):
        notifier.update()
        assert [notice.key for notice in driver.app.toasts.queue] == ([] if played_before else ["achieved"])


def test_the_results_always_lead_on(driver):
    led_to = []
    for before in (
        lambda: None,
        lambda: driver.profile.history.mark_solved("lesson"),
        lambda: [
            record(
                driver, run := play_until_lost(recording(mode=mode)), SaveInfo.default_for(run.match.setup)
            )
            for mode in SOLO_MODES
        ],
        lambda: win_unseen(driver, STAGES[:1]),
        lambda: record(
            driver,
            run := play_until_lost(recording()),
            SaveInfo.default_for(run.match.setup, day=date.today()),
        ),
    ):
        before()
        driver.wait(1.5, dt=0.1)  # the drills are read shortly after launch
        driver.settle()
        driver.nav.game_flow.solo(ModeName.ENDLESS)
        driver.until_live()
        lose(driver)
        driver.click("suggestion")
        led_to.append(driver.game.mode.setup.mode if driver.showing == "Play" else driver.showing)
    assert led_to == ["Lesson", "timed", "StageBriefing", "DailyChallenge", "Drills"]


def test_the_days_result_is_on_the_calendar_and_can_be_copied(driver, monkeypatch):
    copied = []
    monkeypatch.setattr(driver.nav.sharing_flow.clipboard, "write", copied.append)
    driver.click("play", "daily", "play")
    driver.until_live()
    lose(driver)
    score = driver.session.game.score
    driver.nav.daily()
    driver.press("c", key.MOD_CTRL)
    (text,) = copied
    assert (str(date.today()) in text, f"◇ {score:,} " in text) == (True, True)
    driver.click(str(date.today()))
    driver.settle()
    assert driver.showing == "Replay"


@pytest.mark.parametrize("speed", [50, 100])
def test_the_speed_slows_the_clock_and_costs_the_rank_but_not_the_stars(launch, speed):
    driver = launch(speed=speed)
    driver.click("play", "endless")
    driver.until_live()
    driver.wait(2)
    assert (driver.game.time, driver.session.ranked) == (pytest.approx(20 * speed, abs=20), speed == 100)
    resume_stage(driver, STAGES[0], 0)
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.settle()
    assert total(driver) >= 2


def test_kinds_and_calm_are_chosen_beside_the_modes(driver):
    driver.click("play")
    driver.tap("up", "down", "down", "left", "down", "right")
    driver.click("timed")
    driver.until_live()
    driver.wait(3, dt=0.1)
    assert (driver.session.save_info.table, driver.session.ranked, driver.game.falling.row) == (
        "timed-5",
        False,
        13,
    )


def test_in_doubles_only_the_one_whose_turn_it_is_steers(launch):
    driver = launch()
    pad = driver.plug_in()
    driver.nav.mode_select()
    driver.click("versus", "doubles")
    pad.tap("a")
    driver.click("start")
    driver.until_live()
    for turn, column in ((1, 2), (2, 4), (1, 2)):
        driver.wait(0.4)
        assert f"Your turn, {'Whiskers' if turn == 1 else 'Zigzag'}" in texts(driver)
        driver.tap("left")
        pad.tap("right")
        driver.wait(0.05)
        assert driver.game.falling.column == column
        driver.tap("space") if turn == 1 else pad.tap("y")
    driver = launch()
    driver.click("continue", "join", "start")
    assert (driver.game.placed, "Your turn, Zigzag" in texts(driver)) == (3, True)


@pytest.mark.parametrize("name", ["journey", "daily", "school", "workshop", "versus"])
def test_back_returns_to_the_button_that_led_there(driver, name):
    driver.click("play", name)
    driver.tap("escape")
    assert (driver.showing, driver.view.menu.focus) == ("ModeSelect", name)


def test_a_replay_is_called_after_its_stage_or_its_day(driver):
    for game, title in (
        (next(iter(proofs_of(STAGES[0]).values())), "Ruby Tide"),
        (Recording(WEEK[4].setup(date(2027, 1, 1))), "Rising Floor"),
    ):
        driver.nav.replay(game)
        assert title in texts(driver)
