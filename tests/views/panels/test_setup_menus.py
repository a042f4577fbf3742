"""The title, the pause, the settings, the options by the modes, the lobby, and the offer of a pasted code."""

from dataclasses import asdict

from gem_columns.features.puzzles import builtin_puzzles
from gem_columns.graphics import theme
from gem_columns.graphics.theme import DIM, ICE, IVORY, SEAT_TINTS, WHITE
from gem_columns.rules.recording import Recording
from gem_columns.rules.setup import Skill
from gem_columns.storage import gamefile
from gem_columns.storage.settings import HallName
from tests.views.panels import expected, scenes
from tests.views.panels.expected import ANIMALS, HALVES, KEYS, cells, clock, tr
from tests.views.panels.reader import (
    ANY_TINT,
    LEFT,
    RIGHT,
    PageReader,
    bar,
    figurine,
    fill,
    gem,
    gold,
    ice,
    icon,
    piece,
    text,
)

DIMMED = theme.faded(WHITE, 0.5)


def check_title(driver, level, waiting=None, new=True, restored=None):
    page = PageReader(driver)
    if restored:
        page.area(
            ice(f"Restoring your records… {restored}%"), bar(restored / 100, ICE), x=(-170, 170), y=(0, 50)
        )
    page.stepper("start_level", level, "Start level")
    page.item("play", not (waiting or new) and icon("play"), "Play")
    if new := new and not waiting:
        page.buttons(lesson="Learn to play")
    if waiting:
        page.item("continue", icon("play"), f"Continue: {waiting}")
    page.buttons(
        help="How to play", school="Chain School", records="Records", settings="Settings", quit="Quit"
    )
    page.item("profiles", figurine("cat", "calm"), "Profiles")
    assert page.take(page.items["language"], ("icon", "text"))[1].value in ("한국어", "Korean")
    page.area(piece("RSE"), x=(-500, -200))
    page.area(piece("TAD"), x=(200, 500))
    page.rest(new and ice("New here? Start with this"), footer=("Enter", "Select"))


def test_the_title_shows_the_start_level_and_the_last_game_left_and_the_pause_its_ways_out(driver):
    check_title(driver, 1)
    for key, level in (("left", 15), ("right", 1), ("right", 2)):
        scenes.turn(driver, "start_level", key)
        check_title(driver, level)
        assert driver.app.settings.start_level == level
    for mode, name in (("bomb", "Sparkle Bomb"), ("timed", "Time Attack")):
        driver.click("play", mode)
        driver.view.update(3)
        driver.tap("space", "escape")
        page = PageReader(driver)
        page.buttons(resume="Resume", restart="Restart", help="How to play", settings="Settings")
        page.buttons(leave="Title screen", quit="Quit to the desktop")
        page.rest("Paused")
        driver.click("leave")
        driver.settle()
        check_title(driver, 2, name)
    driver.profile.history.mark_solved("lesson")
    driver.settle()
    check_title(driver, 2, "Time Attack", new=False)
    driver.profile.history.rebuild_progress = 0.375
    check_title(driver, 2, "Time Attack", new=False, restored=37)


# For each row: its label, then its text at first, and its value and text after a step to the left.
SETTINGS = {
    "General": {
        "language": ("Language", "English", None, None),
        "music": ("Music", "80%", 70, "70%"),
        "effects": ("Sound effects", "100%", 90, "90%"),
        "muted": ("Mute", "Off", True, "On"),
        "mute_unfocused": ("Mute in the background", "Off", True, "On"),
    },
    "Picture": {
        "fullscreen": ("Fullscreen", "Off", None, None),
        "backdrop": ("Hall", "Plain velvet", None, None),
        "detail": ("Detail", "Automatic", "high", "High"),
    },
    "Accessibility": {
        "text_size": ("Text size", "100%", None, None),
        "reduced_motion": ("Reduced motion", "Off", True, "On"),
        "high_contrast": ("High contrast", "Off", True, "On"),
        "notices_wait": ("Notices wait for a press", "Off", True, "On"),
        "one_switch": ("One switch", "Off", None, None),
        "scan_time": ("Scan step", "1.2 s", 1000, "1.0 s"),
    },
    "Handling": {
        "repeat_delay": ("Repeat delay", "170 ms", 160, "160 ms"),
        "repeat_rate": ("Repeat interval", "50 ms", 40, "40 ms"),
        "soft_drop_carries": ("Soft drop carries over", "On", False, "Off"),
        "ghost": ("Ghost", "On", "off", "Off"),
        "mouse": ("Mouse", "Tap, drag, flick", "follow", "Point and click"),
        "screen_buttons": ("On-screen buttons", "On", False, "Off"),
        "rumble": ("Rumble", "On", False, "Off"),
    },
}
TAB_LABELS = "General", "Picture", "Accessibility", "Profile", "Handling", "Controls"
OPTIONS = {
    "start_level": (None, "1", 15, "15"),
    "speed": (None, "100%", 90, "90%"),
    "kinds": (None, "6", 5, "5"),
    "calm": (None, "Off", True, "On"),
}


def check_tabs(page, current):
    for label, kind in zip(TAB_LABELS, "RSETAD", strict=False):
        words = text(label, ANY_TINT)  # which high contrast pales
        marks = [gem(kind), words, fill(theme.GOLD)] if label == current else [gem(kind, DIMMED), words]
        page.item("tab" if label == current else f"tab {label.lower()}", marks)


def step_each_row(driver, rows):
    """Steps each row left and back. Yields its name and the rest of the page, once the rows are checked."""
    before = asdict(driver.app.settings)
    for changed, (_, _, value, shown) in rows.items():
        scenes.point_at(driver, changed)
        if shown:
            scenes.turn(driver, changed, "left")
        assert asdict(driver.app.settings) == before | ({changed: value} if shown else {})
        page = PageReader(driver)
        for name, (label, first, _, _) in rows.items():
            assert page.words(page.items[name]) == [
                *filter(None, [label]),
                (name == changed and shown) or first,
            ]
            page.take(page.items[name])
        yield changed, page
        if shown:
            scenes.turn(driver, changed)
    assert asdict(driver.app.settings) == before


def test_each_row_of_the_settings_shows_explains_and_changes_its_own_setting(driver):
    driver.click("settings")
    for tab, rows in SETTINGS.items():
        if tab != "General":
            driver.click(f"tab {tab.lower()}")
        for name, page in step_each_row(driver, rows):
            check_tabs(page, tab)
            footer = [] if page.by_pointer else ["Enter", "Select", "Esc", "Back"]
            assert page.words() == ["Settings", tr(f"explain.{name}"), "Back", *footer]


def test_each_option_above_the_modes_shows_explains_and_changes_its_own_setting(driver):
    driver.click("play")
    for name, page in step_each_row(driver, OPTIONS):
        assert page.words(x=(-190, 440), y=(604, 660)) == [tr(f"options.{name}_about")]


def test_the_settings_name_the_hall_and_lead_to_the_treasury_to_choose_it(driver):
    driver.click("settings", "tab picture", "backdrop")
    assert driver.showing == "Treasury"
    driver.app.change(backdrop=HallName.AUTO)
    driver.tap("escape")
    PageReader(driver).item("backdrop", "Hall", gold("Automatic"), icon("chest"))


def test_a_switch_lights_its_gem_and_a_number_fills_its_bar(driver):
    driver.app.change(music=30, muted=True)
    driver.click("settings")
    page = PageReader(driver)
    for name, mark in (("music", bar(0.3)), ("muted", gem("R")), ("mute_unfocused", gem("R", theme.UNWON))):
        page.compare(page.take(page.items[name], ("bar", "gem")), [mark])


def test_a_newcomer_starts_on_the_lesson_and_after_one_game_on_play(driver):
    assert driver.view.menu.focus == "lesson"
    driver.tap("enter")
    assert driver.showing == "Lesson"
    scenes.store(driver, scenes.short_game())
    scenes.show_title(driver)
    check_title(driver, 1, new=False)
    assert driver.view.menu.focus == "play"


def test_each_slot_of_the_controls_shows_its_own_key_in_its_actions_row_and_its_owners_column(driver):
    def face(name):
        labels = {
            "backspace": "Bksp",
            "num_enter": "Num Ent",
            "period": ".",
            "leftshoulder": "LB",
            "rightshoulder": "RB",
            "lefttrigger": "LT",
            "righttrigger": "RT",
        }
        return (
            icon(f"arrow_{name}", IVORY)
            if name in ("left", "right", "up", "down")
            else labels.get(name, name.title())
        )

    def check(owners, note, other):
        page, tables = PageReader(driver), [driver.app.bindings[owner].controls for owner in owners]
        for owner, table in zip(owners, tables, strict=True):
            for action, names in table.items():
                for slot in range(3):
                    page.item(f"{owner} {action} {slot}", map(face, names[slot : slot + 1]))
            first, last = (page.items[f"{owner} left {slot}"] for slot in (0, 2))
            picture = icon("pad" if owner == "pad" else "keyboard")
            page.area(picture, tr(f"device.{owner}"), x=(first.left, last.right), y=(170, first.top))
        for action in tables[0]:
            box = page.items[f"{owners[0]} {action} 0"]
            page.area(tr(f"action.{action}"), y=(box.top, box.bottom))
        check_tabs(page, "Controls")
        page.buttons(reset="Reset to defaults", sharing=other, back="Back")
        page.rest("Settings", tr(note, start="Start"))

    driver.click("settings", "tab controls", "keyboard hint 1")
    driver.tap("j")
    assert driver.app.bindings["keyboard"].controls["hint"] == ("h", "j")
    check(("keyboard", "pad"), "settings.fixed", "Two on one keyboard")
    driver.click("sharing")
    check(("left_keys", "right_keys"), "settings.one_owner", "Keyboard and gamepad")


def check_grid(page, badges, adaptive):
    """`badges` are each seat's tile and its label."""
    names = {animal: tr(f"skill.{rank}") for rank, animal in enumerate(ANIMALS, 1)} | {"cat": "Whiskers"}
    for tile, name in (names | ({"auto": "Even match"} if adaptive else {})).items():
        seats = [seat for seat, (chosen, _) in enumerate(badges) if chosen == tile]
        page.item(
            tile,
            [text(badges[seat][1], SEAT_TINTS[seat]) for seat in seats],
            icon("swords") if tile == "auto" else figurine(tile, "calm"),
            text(name, SEAT_TINTS[seats[0]] if seats else theme.GOLD),
            tr(f"style.{tile}"),
        )


def test_the_lobby_shows_each_rival_and_both_levels_and_the_match_begins_with_them(driver):
    def check_person(page, seat, name, animal, keys):
        page.buttons(**{f"name {seat}": name})
        page.item(f"portrait {seat}", figurine(animal, "confident"), fill(SEAT_TINTS[seat]))
        return icon("keyboard"), "Keyboard", expected.legend(page, keys)[:5]

    def check(tab, levels, second_badge, keys=KEYS):
        """Checks all but the second seat's own panel."""
        page = PageReader(driver)
        page.compare(page.take(page.items[tab], ("fill",)), [fill(theme.GOLD)])
        page.buttons(computer="Against the computer", sofa="Against a friend", doubles="Doubles")
        page.buttons(network="Over a network", back="Back", **({"start": "Start"} if second_badge else {}))
        check_grid(page, [("cat", "1P"), *([second_badge] if second_badge else [])], tab == "computer")
        page.stepper("rules", "Classic")
        for seat, level in enumerate(levels):
            page.stepper(f"level {seat}", f"Level {level}")
        page.panel(LEFT, check_person(page, 0, "Bora", "cat", keys))
        page.area("VS", tr("select.classic_about"), x=(-110, 110), y=(90, 310))
        return page

    driver.app.change(name="Bora", versus_level=3, rival_level=7)
    driver.click("play", "versus")
    for tile, rank in (("auto", 1), *zip(ANIMALS, range(1, 13), strict=True)):
        driver.click(tile)
        page = check("computer", (3, 7), (tile, "CPU"))
        page.item("portrait 1", figurine(ANIMALS[rank - 1], "confident"), fill(theme.ROSE))
        bars = sorted(page.take(kinds=("fill", "bar"), x=(110, 330)), key=lambda each: each.x)
        page.compare(bars, [fill(theme.ROSE)] * rank + [bar(0)] * (12 - rank))
        note = "Moves with your results" if tile == "auto" else "Not yet played"
        page.panel(RIGHT, tr(f"skill.{rank}"), gold(f"{rank} of 12"), note)
        page.rest(text("Choose your rival", theme.ROSE))

    driver.click("sofa")
    page = check("sofa", (3,), None)
    page.panel(RIGHT, icon("pad", DIM), ice(tr("versus.join")), icon("keyboard"), "Join on the keyboard")
    page.rest(ice("Choose your figurine"))
    driver.click("join", "level 0", "level 1", "level 1")
    page = check("sofa", (4, 9), ("dog", "2P"), HALVES[0])
    page.panel(RIGHT, check_person(page, 1, "Zigzag", "dog", HALVES[1]))
    page.rest(ice("Choose your figurine"))
    driver.click("start")
    assert [game.level for game in driver.session.match.games] == [4, 9]


def test_a_pasted_game_is_offered_with_its_last_board_and_its_figures(driver):
    match = scenes.duel(((1,), (0,), (0,)), Skill.HARD)
    for run, title, terms, more in (
        (scenes.short_game(lines=12, level=4, kinds=5), "Endless", "Level 4 · 5 kinds of gem", ()),
        (scenes.burst_game(12, level=2), "Sparkle Bomb", None, ()),
        (match, "Versus", None, ("Rival", "CPU · Hard", "Result", "1 : 2")),
    ):
        scenes.paste(driver, gamefile.to_code(run.recording(), "Opal"))
        page, game = PageReader(driver), run.match.games[0]
        assert page.board() == {place: kind for place, kind in cells(game.board).items() if place[1] <= 14}
        page.take(kinds=("gem",), y=(0, 130))  # the top of the pile, above the frame
        page.item("watch", icon("play"), "Watch it")
        page.buttons(back="Back", **({} if more else {"race": "Race it"}))
        rounds = [game, *(games[0] for games in run.match.earlier_rounds)]
        figures = {
            "Score": sum(each.score for each in rounds),
            "Best chain": max(each.best_chain for each in rounds),
            "Start level": game.start_level,
            "Time": clock(run.match.time // 1000),
        }
        page.rest(
            "A shared game",
            title,
            terms,
            "Name",
            "Opal",
            [(k, f"{v:,}" if isinstance(v, int) else v) for k, v in figures.items()],
            more,
        )


def test_a_pasted_puzzle_is_offered_with_its_board_goal_and_pieces_and_says_when_it_is_kept(driver):
    setup = builtin_puzzles.chapters()["towers"][8].setup()
    scenes.paste(driver, gamefile.to_code(Recording(setup), "Opal"))
    for keep in ("Keep in My puzzles", (icon("check"), "In My puzzles")):
        page = PageReader(driver)
        assert page.board() == cells(setup.board)
        page.item("play", icon("play"), "Play it")
        page.buttons(back="Back")
        page.item("keep", keep)
        goal = expected.puzzle_goal(setup.goal)
        page.rest("A shared puzzle", goal, "Name", "Opal", "Columns", map(piece, setup.pieces))
        driver.click("keep")
        driver.settle()
