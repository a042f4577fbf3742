"""The screens that show the records: their tables, the achievements, the modes, and a game's results."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from gem_columns.graphics import theme
from gem_columns.graphics.theme import DIM, GOLD, GREEN, IVORY
from gem_columns.rules.recorder import MatchRecorder
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import ModeName, Skill
from gem_columns.storage.ladder import rival_like
from gem_columns.storage.save_info import SaveInfo
from tests.views.panels import expected, scenes
from tests.views.panels.expected import DAILIES, MEDALS, MODES, clock, plural, tr
from tests.views.panels.reader import (
    LEFT,
    RIGHT,
    PageReader,
    bar,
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
from tools.sample_games import computer_game, play_until_lost

CROWNS = GOLD, (208, 216, 230, 255), (214, 140, 92, 255)
TABS = "Endless", "Time Attack", "Sparkle Bomb", "Doubles", "Daily Challenge", "Chain Rush"
TABS += "Recent games", "Chain power", "Totals"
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
    results = driver.profile.history.summary.replays[::-1]
    assert len(results) == len(recent)
    return results, recent


def open_tab(driver, tab):
    page = PageReader(driver)
    page.stepper("tab", f"{tab} {TABS.index(tab) + 1}/{len(TABS)}")
    page.buttons(achievements="Achievements", back="Back")
    return page


def check_table(page, heads, rows, ranked):
    """Each row is a result, and the three cells that differ from table to table."""
    columns = page.take(y=(175, 197))
    page.compare(columns, [heads[0], "Score", *heads[1:], "Chain", "Time", "Date"])
    for index, (result, (first, *middle)) in enumerate(rows):
        place = ranked and [index < 3 and icon("crown", CROWNS[index]), gold(index + 1)]
        when = clock(result.duration // 1000), result.day or result.ended_at[:10]
        cells = page.find(page.items[f"row {index}"], ("text",))[-7:]
        for head, cell in zip(columns, cells, strict=True):
            assert cell.box.left < head.box.right and head.box.left < cell.box.right
        page.item(
            f"row {index}",
            place,
            first,
            gold(result.score),
            middle,
            str(result.best_chain),
            when,
            icon("play"),
        )


def check_scores(driver, tab, table, results, kinds=None, start_level=None, streak=None):
    page, played = open_tab(driver, tab), [result for result in results if result.table == table]
    shown = sorted(
        (each for each in played if start_level in (None, each.start_level)), key=lambda each: -each.score
    )
    if streak:
        shown = sorted({each.day: each for each in shown[::-1]}.values(), key=lambda each: each.day)[::-1]
    if kinds:
        page.stepper("kinds", f"{kinds} kinds")
    if not shown:
        page.rest("Records", piece("RSE"), "No games here yet.")
        return
    bomb = table == "bomb"
    rows = [
        (each, (each.name or "–", str(each.start_level), str(each.stage if bomb else each.level)))
        for each in shown
    ]
    check_table(page, ("Name", "Start", "Stage" if bomb else "Level"), rows, ranked=not streak)
    if not streak:
        page.stepper("level", start_level or "All", "Start level")
    if len(played) > 1:
        expected.check_chart(page, [each.score for each in played], 30)
    page.rest("Records", len(played) > 1 and "Recent scores", streak and gold(streak))


def check_chain_power(page, results):
    powers = [json.loads(each.tally)["gem_steps"] / each.cleared for each in results if each.cleared]
    grid = page.take(kinds=("bar",))  # the reader takes a line in the groove's colour for an empty bar
    (baseline,) = (each.box for each in page.find(kinds=("fill",)) if each.tint == DIM)
    one = (baseline.top - grid[0].box.top) / len(grid)
    heights = [
        each.box.height / one
        for each in sorted(page.find(kinds=("fill",)), key=lambda each: each.x)
        if each.tint == theme.VIOLET
    ]
    assert heights == pytest.approx(powers, abs=0.03)
    expected.check_chart(page, powers, max(12, len(powers)))
    page.area(map(str, range(len(grid), -1, -1)), x=(-440, -375))
    page.area(gold(f"{powers[-1]:.2f}"), y=(170, 490))
    page.rest("Records", results[0].ended_at[:10], "One game a bar", tr("power.about"))


def power_of(*games):
    steps, gems = (sum(game.tally.get(name, 0) for game in games) for name in ("gem_steps", "gems"))
    return f"{steps / max(1, gems):.2f}"


def check_records(driver, results, recent):
    check_scores(driver, "Endless", "endless", results, 6)
    for level in (1, 4):
        scenes.turn(driver, "level")
        check_scores(driver, "Endless", "endless", results, 6, level)
    for kinds in (4, 5, 6):
        scenes.turn(driver, "kinds")
        check_scores(driver, "Endless", f"endless-{kinds}".removesuffix("-6"), results, kinds)
    for tab, table, kinds in (
        ("Time Attack", "timed", 6),
        ("Sparkle Bomb", "bomb", 6),
        ("Doubles", "doubles", None),
    ):
        scenes.turn(driver, "tab")
        check_scores(driver, tab, table, results, kinds)
    scenes.turn(driver, "tab")
    check_scores(driver, "Daily Challenge", "daily", results, streak="2 days in a row")
    scenes.turn(driver, "tab")
    check_scores(driver, "Chain Rush", "rush", results)

    scenes.turn(driver, "tab")
    rows = list(zip(results, recent, strict=True))[::-1]
    for leaf in range(3):
        page = open_tab(driver, "Recent games")
        check_table(page, ("Mode", "Rival", "Result"), rows[10 * leaf :][:10], ranked=False)
        page.stepper("leaf", f"{leaf + 1} / 3")
        page.rest("Records")
        scenes.turn(driver, "leaf")

    scenes.turn(driver, "tab")
    check_chain_power(open_tab(driver, "Chain power"), results)

    scenes.turn(driver, "tab")
    page = open_tab(driver, "Totals")
    totals = {
        "Games": len(results),
        "Time played": clock(sum(each.duration for each in results) // 1000),
        "Columns placed": sum(each.placed for each in results),
        "Gems cleared": sum(each.cleared for each in results),
        "Best chain": max(each.best_chain for each in results),
    }
    page.panel(LEFT, "Lifetime", [(label, gold(value)) for label, value in totals.items()])
    versus = {"pig": "1 / 1", "dog": "1 / 2", "rabbit": "1 / 2", "tiger": "0 / 1"}  # plain skills included
    rows = [
        (
            [
                figurine(each, "calm", theme.WHITE if versus.get(each, "0")[0] != "0" else theme.UNWON)
                for each in row
            ],
            [gold(versus[each]) if each in versus else "0 / 0" for each in row],
        )
        for row in (expected.ANIMALS[start : start + 4] for start in (0, 4, 8))
    ]
    page.panel(RIGHT, "Versus: won / played", rows, "Two players", gold("2"))
    page.rest("Records")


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
        "stars": (5, 108),
    }
    names, achieved = list(goals), sum(done >= needed for done, needed in goals.values())
    for leaf in range(3):
        page = PageReader(driver)
        trophies = sorted(
            page.take(kinds=("icon",), y=(110, 600)), key=lambda each: (each.box.x > 0, each.box.y)
        )
        for index, name in enumerate(names[10 * leaf :][:10]):
            count, needed = min(goals[name]), goals[name][1]
            (title, how), done = tr(f"achievement.{name}", n=needed).split("\n"), count == needed
            box = page.panel(
                LEFT if index < 5 else RIGHT,
                [text(title, GOLD if done else IVORY), how],
                [
                    bar(count / needed, GREEN if done else GOLD),
                    text(f"{count:,}/{needed:,}", GREEN if done else IVORY),
                ],
            )
            assert box.contains(trophies[index].box.x, trophies[index].box.y)
            page.compare([trophies[index]], [icon("trophy", GOLD if done else theme.GROOVE)])
        page.stepper("leaf", f"{leaf + 1} / 3")
        page.buttons(back="Back")
        page.rest("Achievements", icon("trophy"), gold(f"{achieved} / 30"), tr("achievements.count"))
        scenes.turn(driver, "leaf")


def check_modes(driver, bests, daily, stars, animal, wins, options="Game options", waiting=()):
    page = PageReader(driver)
    for name in (*MODES, "journey", "daily", "versus", "school", "workshop"):
        paused = [each for each in page.take(page.items[name], ("icon",)) if each.value == "pause"]
        page.compare(paused, [name in waiting and icon("pause", theme.ICE)])
    for (mode, title), emblem in zip(MODES.items(), ("TST", "DED", "ABA"), strict=True):
        best = bests.get(mode, 0)
        tier = options == "Game options" and expected.tier(MEDALS[mode], best)
        standing = tier and medal(tier), gold(f"Best {best:,}" if best else "No score yet")
        page.item(mode, map(gem, emblem), title, tr(f"about.{mode}"), standing)
    page.compare(page.take(page.items["journey"], ("figurine",)), [figurine(animal, "confident")])
    page.item("journey", "Journey", tr("about.journey"), star(True), gold(f"{stars} / 108"))
    page.item("daily", "Daily Challenge", "Bomb Rush", gold(daily))
    page.item("versus", "Versus", gold(plural(wins, "win")))
    page.item("school", "School", gold("Lessons: 0 / 13"))
    page.item("workshop", "Workshop", gold("Practise and build"))
    page.buttons(back="Back", options=options)
    page.rest("Choose a mode")


def test_the_modes_the_records_and_the_achievements_agree_with_the_games_that_were_played(driver, today):
    driver.click("play")
    check_modes(driver, {}, "No score yet", 0, "cat", 0)
    results, recent = fill_records(driver, today)

    def best(table, day=None):
        return max(each.score for each in results if (each.table, each.day) == (table, day))

    daily = f"Today {best('daily', str(today.now)):,} · Streak 2"
    check_modes(driver, {mode: best(mode) for mode in MODES}, daily, 5, "dog", 3)
    scenes.open_from_title(driver, "records")
    check_records(driver, results, recent)
    driver.click("achievements")
    check_achievements(driver, results)

    scenes.start_game(driver, scenes.short_game(ModeName.TIMED).recording().before(1000))
    driver.app.change(kinds=5, speed=80, calm=True)
    scenes.open_from_title(driver, "play")
    driver.settle()
    options = "Game options: 5 kinds, Speed 80%, No falling"
    check_modes(driver, {"endless": best("endless-5")}, daily, 5, "dog", 3, options, waiting=["timed"])


# Game over


def suggestion(driver):
    """For a player who has played neither Endless nor the Journey. The fixed date is a Wednesday."""
    summary = driver.profile.history.summary
    if summary.totals.games <= 3 and summary.totals.best_chain < 3:
        return "the first lesson takes two minutes"
    if summary.totals.games <= 6:
        return "try Endless"
    if not summary.daily:
        return "today’s challenge, Bomb Rush"
    return "stage 1 of the Journey, Ruby Tide"


def show_results(driver, run, save_info=None, people=1):
    scenes.start_game(driver, run.recording(), save_info, people)
    scenes.skip_to_results(driver)
    driver.settle()
    page = PageReader(driver)
    page.buttons(review="Review", replay="Replay", share="Share")
    if len(run.match.games) == 1:
        page.buttons(suggestion=f"Next: {suggestion(driver)}")
    return page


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
    made = [(name, gold(f"×{count}")) for name, count in expected.forms_made(run, 0)[:5]]
    page.panel(RIGHT, "Forms you made", made or tr("results.no_forms"))
    page.panel(RIGHT, "Score over time", "0:00", length)
    page.buttons(**{"retry": "Play again", "race": "Race this game", "title": "Title screen"} | buttons)
    names = "Bronze", "Silver", "Gold"
    won, held = (expected.tier(medals, score) for score in (game.score, max(game.score, best)))
    page.area(won and [medal(won), gold(names[won - 1])], x=(-440, -240), y=(140, 270))
    following = held < len(medals) and [medal(held + 1, False), f"{names[held]} at {medals[held]:,}"]
    page.area(following, x=(240, 440), y=(140, 270))
    title = "Time’s up" if game.over == "time" else ("Game over", tr(f"ending.{game.over}"))
    page.rest(title, f"{game.score:,}", standing)


def test_the_results_show_the_games_figures_its_rank_and_its_medals(driver, today):
    def crowned(tr):
        return icon("crown"), tr, icon("crown")

    first, bomb, named = scenes.burst_game(120, level=3), MEDALS["bomb"], {"name": "Enter your name"}
    best = first.match.games[0].score
    check_results(driver, first, crowned("New record!"), bomb, **named)
    driver.app.change(name="Bora")
    named = {"name": "Name: Bora"}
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
        driver, run, crowned("New record!"), MEDALS["timed"], save_info=SaveInfo("timed", "timed"), **named
    )

    medals, run = DAILIES[today.now.weekday()][1], scenes.burst_game(26, challenge=True)
    best, calendar = run.match.games[0].score, {"title": "To the calendar"}
    save_info = SaveInfo.default_for(run.match.setup, day=today.now)
    check_results(driver, run, crowned("Today’s best!"), medals, save_info=save_info, **named, **calendar)
    run, save_info = (
        scenes.burst_game(7, challenge=True),
        SaveInfo.default_for(run.match.setup, day=today.now),
    )
    check_results(driver, run, gold(f"Daily Challenge · Best {best:,}"), medals, best, save_info, **calendar)


def test_the_results_list_the_five_commonest_forms(driver):
    run = play_until_lost(computer_game(ModeName.ENDLESS, 3, Skill.NORMAL, 170))
    forms = expected.forms_made(run, 0)
    assert len(forms) > 5
    page = show_results(driver, run, SaveInfo.default_for(run.match.setup, ranked=False))
    page.panel(RIGHT, "Forms you made", [(name, gold(f"×{count}")) for name, count in forms[:5]])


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
