"""Where the Journey's screens lead, and what each remembers of the stages played."""

from gem_columns.features.journey.stages import all_stages
from gem_columns.graphics import texture_specs, theme
from gem_columns.rules.recording import Recording
from gem_columns.storage.save_slots import SuspendedGame
from tests.views.steps import buttons, texts, win_unseen
from tools.sample_games import play_until_lost
from tools.tour.journey import resume_stage

STAGES = all_stages()


def lose_stage(driver, stage):
    driver.nav.journey_flow.resume(
        SuspendedGame(play_until_lost(Recording(stage.setup)).recording(), stage.save_info())
    )
    driver.step()


def await_verdict(driver):
    driver.until(lambda: driver.showing == "StageResult", dt=0.1)
    driver.wait(0.8, dt=0.1)
    driver.settle()


def stars_lit(driver):
    star = texture_specs.star(8).maker
    return [sprite.tint == theme.WHITE for sprite in driver.view.page.sprites if sprite.texture.maker is star]


def test_a_lost_stage_restarts_at_one_press_a_challenge_as_it_was_and_a_match_dealt_anew(driver):
    challenge, match = STAGES[1:3]
    lose_stage(driver, challenge)
    driver.tap("r")
    assert (driver.session.match.setup, driver.session.over) == (challenge.setup, False)
    driver.nav.stage_briefing(match)
    assert not any("You again" in text for text in texts(driver))
    lose_stage(driver, match)
    driver.tap("r")
    assert (driver.showing, driver.session.over, driver.session.match.time) == ("Play", False, 0)
    assert driver.session.match.setup.seed != match.setup.seed
    driver.settle()
    driver.nav.stage_briefing(match)
    assert any("You again" in text for text in texts(driver))


def test_an_unfinished_stage_is_named_before_another_takes_its_place(driver):
    resume_stage(driver, STAGES[1], 0.5)
    placed = driver.game.placed
    driver.tap("p")
    driver.click("leave")
    assert driver.view.stage is STAGES[1]
    driver.click("journey-1", "start")
    assert "Continue stage 2" in texts(driver)
    driver.tap("enter")
    assert (driver.session.match.setup, driver.game.placed) == (STAGES[1].setup, placed)


def test_a_win_leads_on_and_a_loss_offers_a_way_past_but_never_to_the_finale(driver):
    lose_stage(driver, STAGES[0])
    await_verdict(driver)
    assert (driver.view.page.focused().name, "Skip to stage 2" in texts(driver)) == ("retry", True)
    lose_stage(driver, STAGES[-1])
    await_verdict(driver)
    driver.click("next")
    assert driver.showing == "StageBriefing"
    resume_stage(driver, STAGES[1], 0)
    await_verdict(driver)
    assert (driver.view.page.focused().name, "On to stage 3" in texts(driver)) == ("next", True)


def test_a_lost_try_shows_no_gold_star_but_says_what_is_kept_and_announces_no_old_prize(driver):
    driver.nav.journey_flow.retry(STAGES[0])
    assert stars_lit(driver) == [False, False]  # though it has used few enough columns so far
    win_unseen(driver, STAGES[:3])
    lose_stage(driver, STAGES[0])
    assert stars_lit(driver) == [True, True]
    await_verdict(driver)
    driver.wait(1, dt=0.1)
    assert (stars_lit(driver), "You keep your 3 stars." in texts(driver)) == ([False] * 3, True)
    assert not any(text.startswith(("You have won", "The way to")) for text in texts(driver))


def test_the_map_opens_at_the_next_stage_to_win_or_at_the_one_just_left(driver):
    win_unseen(driver, STAGES[:1])
    driver.nav.journey_map()
    assert (driver.view.stage.number, "finale" in buttons(driver)) == (2, False)
    driver.click("desert", "sea_cave")
    assert driver.view.stage.number == 2
    driver.click("journey-3", "back")
    assert driver.view.stage.number == 3


def test_a_challenge_counts_its_columns_down_and_hides_the_next_from_a_look_too_many(driver):
    stage = next(stage for stage in STAGES if stage.setup.challenge and stage.setup.challenge.pieces)
    driver.nav.journey_flow.retry(stage)
    driver.tap("space")
    assert str(stage.setup.challenge.pieces - 1) in texts(driver)
    previews = []
    for _ in range(3):
        driver.tap("p", "p")
        previews.append(
            any(
                sprite.texture.maker is texture_specs.gem("R", 8).maker for sprite in driver.view.page.sprites
            )
        )
    assert (previews[0], previews[-1]) == (True, False)
