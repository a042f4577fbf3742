"""The screens that show the records: their tables, the achievements, the modes, and a game's results."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from gem_columns.brain.recorded_turns import read_turns
from gem_columns.graphics import theme
from gem_columns.graphics.theme import DIM, GOLD, GREEN, IVORY
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage.ladder import rival_like
from gem_columns.storage.save_info import SaveInfo
from tests.helpers import finish
from tests.views.panels import expected, scenes
from tests.views.panels.expected import DAILIES, MEDALS, MODES, clock, plural, tr
from tests.views.panels.reader import (
    LEFT,
    RIGHT,
    PageReader,
    bar,
    emblem,
    figurine,
    gem,
    gold,
    ice,
    icon,
    medal,
    piece,
    star,
    text,
)
from tests.views.steps import catch_up
from tools.sample_games import computer_game, play_until_lost

CROWNS = GOLD, (208, 216, 230, 255), (214, 140, 92, 255)
TABS = "Overview", "Games", "Progress", "Achievements"
PICTURES = {"endless": gem("S"), "timed": gem("E"), "bomb": gem("B"), "daily": icon("calendar")}
PICTURES |= {"doubles": icon("pad"), "versus": icon("swords"), "journey": icon("map")}
WIN, LOSS, DRAW = ((1,), (1,)), ((0,), (0,)), ((0, 1), (1,), (0,))  # the losers of each round


def fill_records(driver, today):
    """Returns the rows of the records, oldest first, and what the recent games should say of each."""
    recent = []

    def add(run, save_info, name, *cells):
        scenes.store(driver, run, save_info, name)
        recent.append(cells)

    for lines, level, name in ((3, 1, "Ann"), (12, 4, "Bo"), (1, 4, ""), (7, 9, "Cy")):
        add(
            scenes.short_game(lines=lines, level=level),
            None,
            name,
            "Endless",
            "–",
            f"Level {level + lines // 10}",
        )
    add(scenes.short_game(lines=2, kinds=5), None, "Di", "Endless (5)", "–", "Level 1")
    add(scenes.short_game(ModeName.TIMED, 2, 3), None, "Ed", "Time Attack", "–", "Level 3")
    for thousands in (120, 7):
        add(scenes.burst_game(thousands, level=2), None, "Flo", "Sparkle Bomb", "–", f"Stage {thousands + 1}")
    add(scenes.short_game(lines=5), SaveInfo("doubles", "doubles"), "Gus", "Doubles", "–", "Level 1")
    for ago, thousands in ((1, 40), (0, 3), (0, 9)):
        run = scenes.burst_game(thousands, challenge=True)
        save_info = SaveInfo.default_for(run.match.setup, day=today.now - timedelta(ago))
        add(run, save_info, "Hal", "Daily Challenge", "–", "Level 1")
    for skill, losers, *cells in (
        (Skill.HARD, WIN, "Hard", "Won"),
        (Skill.HARD, LOSS, "Hard", "Lost"),
        (Skill.EASY, DRAW, "Easy", "Draw"),
        (Skill.DOG, WIN, "Zigzag", "Won"),
        (None, LOSS, "A friend", "Lost"),
        (None, WIN, "A friend", "Won"),
    ):
        add(scenes.duel(losers, skill), None, "Ivy", "Versus", *cells)
    add(
        MatchRecorder(scenes.duel(LOSS, Skill.MASTER).recording().before(3000)),
        None,
        "Jo",
        "Versus",
        "Master",
        "Gave up",
    )
    add(MatchRecorder(scenes.proofs(8)[0]), scenes.stage(8).save_info(), "Kit", "Journey 8", "–", "Won")
    add(
        play_until_lost(Recording(scenes.stage(1).setup)),
        scenes.stage(1).save_info(),
        "Kit",
        "Journey 1",
        "–",
        "Lost",
    )
    add(MatchRecorder(scenes.proofs(3)[0]), scenes.stage(3).save_info(), "Kit", "Journey 3", "Dozy", "Won")
    for name in ("lines/1", "lines/2", "bombs/3", "lesson"):
        driver.profile.history.mark_solved(name)
    driver.settle()
    driver.app.toasts.withdraw("achieved")  # it would stand in place of the button hints
    results = driver.profile.history.summary.replays[::-1]
    assert len(results) == len(recent)
    return results, recent


def open_tab(driver, tab):
    if driver.view.tab != tab.lower():
        driver.click(f"tab {tab.lower()}")
    catch_up(driver)
    page = PageReader(driver)
    assert page.words(y=(118, 162)) == list(TABS)
    page.take(y=(118, 162))
    page.buttons(back="Back")
    return page


def medal_won(result):
    needed = (
        DAILIES[date.fromisoformat(result.day).weekday()][1] if result.day else MEDALS.get(result.table, ())
    )
    return sum(result.score >= score for score in needed)


def check_rows(page, first_head, rows, rivals):
    """Each row is a result and its two cells of words. It has its place among the `rivals` of its table."""
    heads = page.take(y=(218, 240))
    page.compare(heads, [first_head, "Result", "Score", "Chain", "Date"])
    for index, (result, *words) in enumerate(rows):
        better = sum(each.table == result.table and each.score > result.score for each in rivals)
        ranked = result.table.partition("-")[0] in (*MODES, "doubles")
        cells = page.find(page.items[f"row {index}"], ("text",))[-5:]
        for head, cell in zip(heads, cells, strict=True):
            assert cell.box.left < head.box.right and head.box.left < cell.box.right
        page.item(
            f"row {index}",
            ranked and (icon("crown", CROWNS[better]) if better < 3 else gold(better + 1)),
            PICTURES[result.table.partition("-")[0]],
            words,
            medal_won(result) and medal(medal_won(result)),
            gold(result.score),
            str(result.best_chain),
            result.ended_at[:10],
        )


def open_games(driver, mode, order):
    page = open_tab(driver, "Games")
    page.stepper("mode", mode)
    page.stepper("order", order)
    page.item("favourites", gem("R", theme.UNWON), "Favourites", icon("square", theme.MUTED))
    return page


def check_games(driver, results, recent):
    titles = [title if rival == "–" else f"{title} · {rival}" for title, rival, _ in recent]
    outcomes = {result.id: cells[2] for result, cells in zip(results, recent, strict=True)}
    rows = [(each, title, outcomes[each.id]) for each, title in zip(results, titles, strict=True)][::-1]
    for start in (0, 10, 20):
        page = open_games(driver, "All modes", "Newest first")
        check_rows(page, "Mode", rows[start:][:10], results)
        page.stepper("month", "April 2026")
        page.stepper("day", "15", "Day")
        page.stepper("leaf", f"{start + 1}–{min(start + 10, len(rows))} of {len(rows)}")
        page.rest("Records")
        scenes.turn(driver, "leaf")

    def check_top_ten(mode, table, kinds, level=None):
        page = open_games(driver, mode, "Highest score")
        shown = [each for each in results if each.table == table and level in (None, each.start_level)]
        shown.sort(key=lambda each: -each.score)
        if shown:
            check_rows(page, "Name", [(each, each.name or "–", outcomes[each.id]) for each in shown], shown)
        page.stepper("kinds", f"{kinds} kinds")
        page.stepper("level", level or "All", "Start level")
        page.rest("Records", not shown and [piece("RSE"), "No games here yet."])

    scenes.turn(driver, "mode")
    scenes.turn(driver, "order")
    check_top_ten("Endless", "endless", 6)
    for level in (1, 4):
        scenes.turn(driver, "level")
        check_top_ten("Endless", "endless", 6, level)
    for kinds in (4, 5, 6):
        scenes.turn(driver, "kinds")
        check_top_ten("Endless", f"endless-{kinds}".removesuffix("-6"), kinds)
    for mode, table in (("Time Attack", "timed"), ("Sparkle Bomb", "bomb")):
        scenes.turn(driver, "level")
        scenes.turn(driver, "mode")
        check_top_ten(mode, table, 6)


def check_bar_chart(page, values, above, below, y):
    """The bars must stand as high as the scale's own figures say."""
    fills, figures = (
        page.take(kinds=("fill", "bar"), y=y),
        page.take(x=(-440, -340), y=(y[0] + 28, y[1] - 26)),
    )
    top, *_, zero = figures
    assert (zero.value, len(figures) > 2) == ("0", True)
    each_unit = (zero.y - top.y) / int(top.value.replace(",", ""))
    bars = sorted((each for each in fills if each.tint == theme.VIOLET), key=lambda each: each.x)
    assert [zero.y - each.box.top for each in bars] == pytest.approx([v * each_unit for v in values], abs=3)
    page.area(above, below, y=y)


def check_progress(driver, results):
    page = open_tab(driver, "Progress")
    powers = [json.loads(each.tally)["gem_steps"] / each.cleared for each in results if each.cleared]
    above = "Chain power", gold(f"Latest: {powers[-1]:.2f}")
    check_bar_chart(page, powers, above, ("2026-04-15", "One game a bar"), (172, 368))
    for name, table in (("Endless", "endless"), ("Time Attack", "timed"), ("Sparkle Bomb", "bomb")):
        page, scores = open_tab(driver, "Progress"), [each.score for each in results if each.table == table]
        below = tr("charts.last_games", n=len(scores)), "One game a bar"
        check_bar_chart(
            page, scores, (f"Score in {name}", gold(f"Latest: {scores[-1]:,}")), below, (428, 602)
        )
        page.stepper("table", name)
        page.take(y=(172, 368))
        page.rest("Records", tr("power.about"))
        scenes.turn(driver, "table")


def power_of(*games):
    steps, gems = (sum(game.tally.get(name, 0) for game in games) for name in ("gem_steps", "gems"))
    return f"{steps / max(1, gems):.2f}"


def check_overview(driver, results):
    page = open_tab(driver, "Overview")
    for table, name in zip(MODES, ("Endless", "Time Attack", "Sparkle Bomb"), strict=True):
        best = max((each for each in results if each.table == table), key=lambda each: each.score)
        medals = [medal(tier, tier <= medal_won(best)) for tier in (1, 2, 3)]
        page.item(table, name, PICTURES[table], gold(best.score), medals, icon("play"))
    assert page.words(y=(316, 392)) == [
        *("Best chain", "Chain Rush", "Grade exam"),
        *(str(max(each.best_chain for each in results)), "–", "–"),
    ]
    page.take(y=(316, 392))
    versus = {"pig": "1 / 1", "dog": "1 / 2", "rabbit": "1 / 2", "tiger": "0 / 1"}  # plain skills included
    tints = {
        each: theme.WHITE if versus.get(each, "0")[0] != "0" else theme.UNWON for each in expected.ANIMALS
    }
    totals = {
        "Games": len(results),
        "Time played": clock(sum(each.duration for each in results) // 1000),
        "Columns placed": sum(each.placed for each in results),
        "Gems cleared": sum(each.cleared for each in results),
        "Journey stars": "6 / 108",
    }
    page.rest(
        "Records",
        ["Versus: won / played", "Matches against a friend: 2"],
        [figurine(each, "calm", tint) for each, tint in tints.items()],
        [gold(versus[each]) if each in versus else "0 / 0" for each in tints],
        map(gold, totals.values()),
        list(totals),
        gold("Daily Challenge: 2 days in a row"),
    )


def check_achievements(driver, results):
    def peak(measure, *tables):
        tables = tables or (*MODES, "versus", "journey-3")
        return max(
            (json.loads(each.tally).get(measure, 0) for each in results if each.table in tables), default=0
        )

    goals = {  # how far each has come, and what it needs
        "chain_3": (peak("chain"), 3),
        "chain_6": (peak("chain"), 6),
        "chain_10": (peak("chain"), 10),
        "many_chains": (peak("chains_3"), 12),
        "streak": (peak("streak"), 10),
        "line": (peak("line"), 5),
        "clear": (peak("clear"), 10),
        "crosses": (peak("crosses"), 10),
        "diagonals": (peak("diagonals"), 60),
        "all_clear": (peak("all_clears"), 2),
        "magic_clear": (peak("magic_clear"), 14),
        "magic_chain": (peak("magic_chain"), 6),
        "level": (peak("level", "endless"), 25),
        "quick": (peak("pieces", "timed"), 130),
        "bursts": (1, 8),
        "bronze": (1, 3),
        "gold": (0, 3),
        "gems": (sum(each.cleared for each in results), 10_000),
        "puzzles": (3, 25),
        "more_puzzles": (3, 100),
        "blocked": (peak("rows_blocked"), 10),
        "hard": (1, 1),
        "master": (0, 1),
        "friend": (2, 5),
        "week": (2, 7),
        "daily_kinds": (2, 7),
        "daily_gold": (1, 1),
        "six_rivals": (1, 6),
        "twelve_rivals": (1, 12),
        "stars": (6, 108),
    }
    achieved = sum(done >= needed for done, needed in goals.values())
    open_tab(driver, "Achievements")
    for name, (done, needed) in goals.items():
        scenes.point_at(driver, name)
        page, count = PageReader(driver), min(done, needed)
        page.item(name, emblem(name, count == needed), 0 < count < needed and bar(count / needed, GOLD))
        title, how = tr(f"achievement.{name}", n=needed).split("\n")
        page.area(
            [title, emblem(name, count == needed), how],
            bar(count / needed, GREEN if count == needed else GOLD),
            text(f"{count:,} / {needed:,}", GREEN if count == needed else IVORY),
            y=(462, 598),
        )
        assert page.words(x=(240, 440), y=(600, 660)) == [f"{achieved} / 30"]


_USUAL_OPTIONS = "1", "100%", "6", "Off"


def check_modes(driver, bests, daily, stars, animal, wins, options=_USUAL_OPTIONS, waiting=()):
    page = PageReader(driver)
    for name in (*MODES, "journey", "daily", "versus", "school", "workshop"):
        paused = [each for each in page.take(page.items[name], ("icon",)) if each.value == "pause"]
        page.compare(paused, [name in waiting and icon("pause", theme.ICE)])
    for (mode, title), gems in zip(MODES.items(), ("TST", "DED", "ABA"), strict=True):
        best = bests.get(mode, 0)
        tier = options == _USUAL_OPTIONS and expected.tier(MEDALS[mode], best)
        standing = tier and medal(tier), gold(f"Best {best:,}" if best else "No score yet")
        page.item(mode, map(gem, gems), title, tr(f"about.{mode}"), standing)
    page.compare(page.take(page.items["journey"], ("figurine",)), [figurine(animal, "confident")])
    page.item("journey", "Journey", tr("about.journey"), star(True), gold(f"{stars} / 108"))
    page.item("daily", "Daily Challenge", "Bomb Rush", gold(daily))
    page.item("versus", "Versus", gold(plural(wins, "win")))
    page.item("school", "School", gold("Lessons: 0 / 13"))
    page.item("workshop", "Workshop", gold("Practise and build"))
    for name, value in zip(("start_level", "speed", "kinds", "calm"), options, strict=True):
        page.stepper(name, value)
    page.buttons(back="Back")
    page.rest("Choose a mode", "Start level", "Speed", "Kinds of gem", "No falling", tr("options.about"))


def test_the_modes_the_records_and_the_achievements_agree_with_the_games_that_were_played(driver, today):
    driver.click("play")
    check_modes(driver, {}, "No score yet", 0, "cat", 0)
    results, recent = fill_records(driver, today)

    def best(table, day=None):
        return max(each.score for each in results if (each.table, each.day) == (table, day))

    daily = f"Today {best('daily', str(today.now)):,} · Streak 2"
    check_modes(driver, {mode: best(mode) for mode in MODES}, daily, 6, "dog", 3)
    scenes.open_from_title(driver, "records")
    check_overview(driver, results)
    check_games(driver, results, recent)
    check_progress(driver, results)
    check_achievements(driver, results)

    scenes.start_game(driver, scenes.short_game(ModeName.TIMED).recording().before(1000))
    driver.app.change(kinds=5, speed=80, calm=True)
    scenes.open_from_title(driver, "play")
    driver.settle()
    options = "1", "80%", "5", "On"
    check_modes(driver, {"endless": best("endless-5")}, daily, 6, "dog", 3, options, waiting=["timed"])


# Game over


def suggestion(driver):
    """For a player who has played neither Endless nor the Journey."""
    summary = driver.profile.history.summary
    if summary.totals.games <= 3 and summary.totals.best_chain < 3:
        return "Take the lesson"
    if summary.totals.games <= 6:
        return "Try Endless"
    if not summary.daily:
        return "Today’s challenge"
    return "Journey, stage 1"


def show_results(driver, run, save_info=None, people=1):
    scenes.start_game(driver, run.recording(), save_info, people)
    scenes.skip_to_results(driver)
    driver.settle()
    page = PageReader(driver)
    expected.check_after_game_buttons(page, run.match, range(people))
    if len(run.match.games) == 1:
        page.buttons(suggestion=suggestion(driver))
    return page


def check_small_well(page, run):
    """It has the gems of the best chain as its piece lands, or with no chain, those of the last board."""
    game, turns = run.match.games[0], finish(read_turns(run.recording(), 0))
    best = [turn.result.placed for turn in turns if turn.chain == game.best_chain > 1] or [game.board]
    shown = page.take(x=(-440, -200), y=(70, 495))
    gems = sorted("".join(each.value for each in shown if each.kind != "stone").replace("*", ""))
    assert gems in [sorted("".join(board)) for board in best]


def check_results(driver, run, standing, medals, best=0, save_info=None, **buttons):
    page, game = show_results(driver, run, save_info), run.match.games[0]
    length = clock(game.time // 1000)
    figures = ["Best chain", str(game.best_chain), "Chain power", power_of(game)]
    figures += ["Level", str(expected.level(game))]
    figures += ["Stage", str(game.mode.stage)] * (game.mode.setup.mode == "bomb")
    page.panel(
        LEFT, figures, "Gems cleared", str(game.cleared), "Columns placed", str(game.placed), "Time", length
    )
    times = [game.time * (n + 1) / 48 for n in range(48)]
    expected.check_chart(
        page, [max([0] + [lock.score for _, lock in run.locks if lock.time <= t]) for t in times], 48
    )
    page.panel(RIGHT, "Score over time", "0:00", length)
    made = gold(" · ".join(f"{name} ×{count}" for name, count in expected.forms_made(run, 0)[:4]))
    captions = (gold(f"Chain {game.best_chain}"), made) if game.best_chain > 1 else tr("results.no_forms")
    page.area(captions, y=(505, 525))
    check_small_well(page, run)
    page.buttons(**{"retry": "Play again", "title": "Title screen"} | buttons)
    names = "Bronze", "Silver", "Gold"
    won, held = (expected.tier(medals, score) for score in (game.score, max(game.score, best)))
    goal = held < len(medals) and [not won and medal(held + 1, False), f"{names[held]} at {medals[held]:,}"]
    page.area(won and [medal(won), gold(names[won - 1])], goal, x=(240, 440), y=(140, 290))
    title = "Time’s up" if game.over == "time" else ("Game over", tr(f"ending.{game.over}"))
    page.rest(title, f"{game.score:,}", standing)


def test_the_results_show_the_games_figures_its_rank_and_its_medals(driver, today):
    def crowned(tr):
        return icon("crown"), tr, icon("crown")

    first, bomb, named = scenes.burst_game(120, level=3), MEDALS["bomb"], {"name": "Enter your name"}
    best = first.match.games[0].score
    check_results(driver, first, gold("Your score to beat"), bomb, **named)
    driver.app.change(name="Bora")
    named = {"name": "Bora"}
    check_results(driver, scenes.burst_game(30), gold(f"Rank 2 · Best {best:,}"), bomb, best, **named)
    run = scenes.burst_game(500)
    check_results(
        driver,
        run,
        gold(f"Unranked · Best {best:,}"),
        (),
        save_info=SaveInfo.default_for(run.match.setup, ranked=False),
    )
    check_results(driver, run, crowned("New record!"), bomb, **named)
    for _ in range(7):
        scenes.store(driver, first)
    best = run.match.games[0].score
    check_results(driver, scenes.burst_game(2), gold(f"Outside the top ten · Best {best:,}"), bomb, best)

    lines = scenes.short_game(ModeName.TIMED, lines=12, level=2).recording()
    run = MatchRecorder(replace(lines.before(6000), setup=replace(lines.setup, calm=True), duration=180_000))
    check_results(
        driver,
        run,
        gold("Your score to beat"),
        MEDALS["timed"],
        save_info=SaveInfo("timed", "timed"),
        **named,
    )

    medals, run = DAILIES[today.now.weekday()][1], scenes.burst_game(26, challenge=True)
    best, calendar = run.match.games[0].score, {"title": "To the calendar"}
    save_info = SaveInfo.default_for(run.match.setup, day=today.now)
    lesser = scenes.burst_game(6, challenge=True)
    first_try = SaveInfo.default_for(run.match.setup, day=today.now)
    check_results(driver, lesser, gold("Your score to beat"), medals, 0, first_try, **named, **calendar)
    check_results(driver, run, crowned("Today’s best!"), medals, save_info=save_info, **named, **calendar)
    run, save_info = (
        scenes.burst_game(7, challenge=True),
        SaveInfo.default_for(run.match.setup, day=today.now),
    )
    check_results(driver, run, gold(f"Daily Challenge · Best {best:,}"), medals, best, save_info, **calendar)


def test_the_results_list_the_four_commonest_forms(driver):
    run = play_until_lost(computer_game(ModeName.ENDLESS, 3, Skill.NORMAL, 170))
    forms = expected.forms_made(run, 0)
    assert len(forms) > 5
    page = show_results(driver, run, SaveInfo.default_for(run.match.setup, ranked=False))
    page.area(gold(" · ".join(f"{name} ×{count}" for name, count in forms[:4])), x=(-190, 400), y=(505, 525))


def test_a_matchs_results_give_each_side_its_figurine_its_rounds_its_figures_and_the_crown(driver):
    driver.app.change(name="Bora")
    guest = "Zigzag", "dog"
    for run, rival in (
        (scenes.duel(((1,), (0,), (0,))), guest),
        (scenes.duel(DRAW), guest),
        (scenes.duel(LOSS, Skill.HARD), ("CPU · Hard", rival_like(Skill.HARD).name.lower())),
        (scenes.duel(LOSS, Skill.PIG), ("Dozy", "pig")),
        (MatchRecorder(scenes.proofs(3)[0]), ("Dozy", "pig")),
    ):
        match, players = run.match, (("Bora", "cat"), rival)
        page = show_results(driver, run, people=2 if rival == guest else 1)
        page.buttons(retry="Rematch", title="Title screen", rival="Change rival")
        for seat, (side, (name, animal)) in enumerate(zip((LEFT, RIGHT), players, strict=True)):
            games = [each[seat] for each in (*match.earlier_rounds, match.games)]
            sent, placed = sum(game.mode.rows_sent for game in games), sum(game.placed for game in games)
            chain = max(game.best_chain for game in games)
            forms = " · ".join(f"{name} ×{count}" for name, count in expected.forms_made(run, seat)[:2])
            chains = "Best chain", str(chain), "Chain power", power_of(*games)
            page.panel(
                side, "Rows sent", str(sent), chains, "Columns placed", str(placed), forms and gold(forms)
            )
            feeling = {seat: "winning", None: "calm"}.get(match.winner, "beaten")
            crown = match.winner == seat and icon("crown")
            page.area(
                figurine(animal, feeling),
                crown,
                text(name, expected.SEAT_TINTS[seat]),
                x=sorted((130 * side, 440 * side)),
                y=(110, 325),
            )
        rounds = [
            (left, f"Round {number}", right)
            for number, winner in enumerate(match.results, 1)
            for left, right in [[icon("crown") if winner == seat else icon("dot", DIM) for seat in (0, 1)]]
        ]
        line = rival[0] == "Dozy" and ice(f"“{tr('pig.gloat' if match.winner else 'pig.beaten')}”")
        title = "Draw" if match.winner is None else f"{players[match.winner][0]} wins"
        page.rest(
            title, f"{match.results.count(0)} : {match.results.count(1)}", "Classic rules", rounds, line
        )
