"""The Journey's map, briefing, verdict and treasury."""

from gem_columns.features.journey.views.map_scenery import UNREACHED
from gem_columns.graphics.theme import GREEN, IVORY, MUTED, RED, UNWON, WHITE
from gem_columns.rules.match import tally_of
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.tally import Statistic
from gem_columns.storage.settings import HallName
from tests.views.panels import expected, scenes
from tests.views.panels.expected import ANIMALS, cells, tr
from tests.views.panels.reader import (
    RIGHT,
    PageReader,
    bar,
    figurine,
    gem,
    gold,
    green,
    ice,
    icon,
    muted,
    star,
    text,
)
from tools.sample_games import play_until_lost

HALLS = {"sea_cave": 0, "desert": 5, "bamboo": 12, "forge": 20, "night_sky": 30, "ice_palace": 42}  # stars
HALL_GEMS = "STERAD"
NO_STARS = False, False, False


def earned(number, match):
    tally = tally_of(match)
    return True, *(expected.is_met(target, tally) for target in scenes.stage(number).targets)


def win(driver, *numbers):
    """Returns the stars, by the stages' numbers."""
    return {number: earned(number, scenes.store_stage(driver, number)) for number in numbers}


def animal(number):
    return None if number % 3 else ANIMALS[number // 3 - 1]


def name(number):
    return tr(f"skill.{number // 3}" if animal(number) else f"stage.{scenes.stage(number).name}")


def conditions(number):
    stage = scenes.stage(number)
    return [f"Goal: {expected.goal_words(stage.setup)}", *map(expected.target_words, stage.targets)]


def star_list(number, stars):
    return [
        (star(won), text(line, IVORY if won else MUTED))
        for line, won in zip(conditions(number), stars, strict=True)
    ]


def check_map(driver, stars, here):
    page, total, hall = PageReader(driver), sum(map(sum, stars.values())), (here - 1) // 6

    def lacking(number):
        return max(0, list(HALLS.values())[(number - 1) // 6] - total)

    def is_open(number):
        return not lacking(number) and (number <= 2 or bool(stars.keys() & {number, number - 1, number - 2}))

    def count(index):
        return sum(sum(stars.get(number, ())) for number in range(6 * index + 1, 6 * index + 7))

    for index, key in enumerate(HALLS):
        box = page.items[key]
        if any(map(is_open, range(6 * index + 1, 6 * index + 7))):
            page.item(key, gem(HALL_GEMS[index]), bar(count(index) / 18))
        else:
            page.compare(page.take(box, ("icon",)), [icon("lock", IVORY)])
            page.item(key, gem(HALL_GEMS[index], UNWON))
        page.area(index == hall and icon("up"), x=(box.left, box.right), y=(box.bottom, box.bottom + 12))
    page.area(tr(f"settings.{list(HALLS)[hall]}"), star(True), gold(f"{total} / 108"), y=(0, 80))

    page.elements = [each for each in page.elements if each.value != ("cat", "calm")]  # see `test_map.py`
    for number in range(6 * hall + 1, 6 * hall + 7):
        feeling = "confident" if is_open(number) and number not in stars else "calm"
        rival = animal(number) and figurine(animal(number), feeling, WHITE if is_open(number) else UNREACHED)
        state = map(star, stars.get(number, NO_STARS)) if is_open(number) else icon("lock", MUTED)
        page.item(f"journey-{number}", rival, text(number, IVORY if is_open(number) else MUTED), state)

    about = muted(tr(f"idea.{list(HALLS)[hall]}"))
    if lacking(here):
        about = gold(tr("journey.needs_stars", n=lacking(here)))
    elif not is_open(here):
        about = gold(f"Win stage {here - 2} or {here - 1} to come this way.")
    page.buttons(back="Back", treasury="Treasury", achievements="Achievements")
    if 36 in stars:
        page.buttons(finale="Finale")
    page.area(f"{here}. {name(here)}", about, ice(f"Stars in this hall: {count(hall)} / 18"), x=(-460, -70))
    page.rest(star_list(here, stars.get(here, NO_STARS)))


def test_the_map_shows_the_stars_won_and_what_they_have_opened(driver):
    driver.click("play", "journey")
    for here in (1, 2, 3, 4):
        check_map(driver, {}, here)
        driver.tap("right")
    stars = win(driver, 1, 3, 4, 6, 8, 19, 36)
    assert stars[19] == (True, True, False)
    for hall, first in (("sea_cave", 2), ("desert", 7), ("bamboo", 13), ("forge", 19), ("ice_palace", 31)):
        driver.click(hall)
        for here in range(first, first + 5):
            check_map(driver, stars, here)
            driver.tap("right")


TERMS = {
    3: tr("journey.first_match"),
    4: "Level 1 · 5 kinds of gem · 4 rows of stone",
    8: "No falling · 30 columns",
    12: "Level 3",
    13: "Level 4 · 66 columns · Magic every 9 columns",
    26: "Level 11 · The floor rises every 15 seconds",
    28: "Level 10 · 120 seconds",
    35: "Level 13 · 180 seconds · Waves of 3, every 14 columns",
}


def test_a_briefing_shows_its_stages_board_or_rival_its_terms_and_its_stars(driver):
    stars = win(driver, 3, 8)
    for number, terms in TERMS.items():
        scenes.show_briefing(driver, number)
        page, setup, rival = PageReader(driver), scenes.stage(number).setup, animal(number)
        page.buttons(start="Start", back="Back", **{"watch": "Replay"} if number in stars else {})
        page.panel(RIGHT, star_list(number, stars.get(number, NO_STARS)))
        if rival:
            met = number in stars
            page.panel(RIGHT, f"“{tr(f'{rival}.again' if met else f'{rival}.greeting')}”")
            page.area(icon("left"), x=(-110, -90))
            page.area(
                figurine(rival, "confident" if met else "calm"), gold(tr(f"{rival}.title")), x=(-440, -110)
            )
            about = tr(f"skill.{number // 3}_about")
        else:
            assert page.board() == cells(setup.board or (), setup.challenge.floor)
            page.area(not setup.board and figurine("cat", "confident"), x=(-440, -110), y=(100, 600))
            about = tr(f"brief.{scenes.stage(number).name}")
        page.rest(f"{number}. {name(number)}", about, ice(terms))


def check_verdict(driver, number, run, kept=None, news=None, onward=None):
    scenes.start_stage(driver, number, run.recording())
    scenes.skip_to_results(driver)
    lit = []  # as the stars come, one by one
    for _ in range(3):
        lit.append([each.tint == WHITE for each in PageReader(driver).find(kinds=("star",))])
        driver.view.update(0.45)
    page, stage, match, rival = PageReader(driver), scenes.stage(number), run.match, animal(number)
    game, tally = match.games[0], tally_of(match)
    won = match.winner == 0 or game.over == "solved"
    stars = earned(number, match) if won else NO_STARS
    assert lit == [[stars[n] and n < count for n in range(3)] for count in range(3)]
    page.buttons(retry="Play again", map="To the map", next=onward)
    expected.check_after_game_buttons(page, match)
    goal = stage.setup.challenge.goal if stage.setup.challenge else ()
    targets = goal[0] if len(goal) == 1 else None, *stage.targets
    rows = []
    for line, target, got in zip(conditions(number), targets, stars, strict=True):
        standing = icon("check", GREEN) if got else icon("cross", RED)
        if target and target.amount:
            tint = GREEN if got else MUTED if not won else RED if target.at_most else IVORY
            standing = text(f"{tally.get(target.measure, 0):,}/{target.amount:,}", tint)
        rows.append((star(got), text(line, IVORY if got else MUTED), standing))
    page.area(rows, x=(-90, 440), y=(250, 460))
    if rival:
        face = figurine(rival, "beaten" if won else "winning")
        summary = icon("left"), f"“{tr(f'{rival}.beaten' if won else f'{rival}.gloat')}”"
    else:
        face = figurine("cat", "winning" if won else "worried")
        figures = f"Score {game.score:,} · Best chain {game.best_chain} · Columns {game.placed}"
        summary = "You saw it through." if won else tr(f"ending.{game.over}"), figures
    page.area(gold(f"{number}. {name(number)}"), face, kept and muted(kept), x=(-440, -110), y=(110, 460))
    chains = None
    if gems := tally.get(Statistic.GEMS):
        forms = [f"{form} ×{count}" for form, count in expected.forms_made(run, 0)[:2]]
        chains = muted(" · ".join([f"Chain power {tally[Statistic.GEM_STEPS] / gems:.2f}", *forms]))
    page.rest("Stage won!" if won else "Not this time", summary, chains, news and green(news))


def test_a_verdict_shows_each_stars_standing_and_what_the_win_has_opened(driver):
    def loss(number):
        return play_until_lost(Recording(scenes.stage(number).setup))

    def proof(number, index=0):
        return MatchRecorder(scenes.proofs(number)[index])

    check_verdict(driver, 1, loss(1), onward="Skip to stage 2")
    check_verdict(driver, 1, proof(1), onward="On to stage 2")
    check_verdict(driver, 3, loss(3), onward="On to stage 2")
    check_verdict(
        driver, 3, proof(3), news="You have won the frame of the Sapphire Cave.", onward="On to stage 4"
    )
    check_verdict(driver, 5, proof(5), news="The way to the Topaz Desert is open.", onward="On to stage 6")
    check_verdict(driver, 14, proof(14), onward="On to stage 2")
    opened = "The way to the Emerald Grove is open."
    check_verdict(driver, 14, proof(14, 1), "You keep your 2 stars.", opened, "On to stage 15")


def test_the_treasury_unlocks_what_was_won_ticks_what_is_in_use_and_says_how_to_win_the_rest(launch):
    driver = launch(backdrop=HallName.AUTO)
    win(driver, 1, 2, 3, 4, 12)
    driver.click("play", "journey", "treasury")
    for clicks, held, used, advice in (
        (["desert"], "desert", "desert", ice(tr("treasury.hall"))),
        (["sea_cave"], "desert", "desert", gold("Beat Zigzag, at stage 6, to win this.")),
        (["tab frame", "desert"], "sea_cave", "auto", gold("Beat Captain Dawn, at stage 9, to win this.")),
        (["plain"], "sea_cave", "plain", ice("A simple gold frame, in every hall.")),
        (["tab tune", "forge"], "sea_cave", "auto", gold("Earn 12 stars in the Ruby Forge to win this.")),
    ):
        driver.click(*clicks)
        page = PageReader(driver)
        page.take(kinds=("gem", "fill"))  # on the tabs and in the frames
        page.area("Hall", "Frame", "Tune", y=(110, 165))
        for hall in HALLS:
            mark = icon("check", GREEN) if hall == used else hall != held and icon("lock", MUTED)
            page.item(hall, mark, text(tr(f"settings.{hall}"), IVORY if hall == held else MUTED))
        for choice in ("auto", "plain"):
            page.item(choice, choice == used and icon("check"), tr(f"treasury.{choice}"))
        page.area("Back", y=(605, 660))
        page.rest("Treasury", advice)
