"""What several screens should show, worked out from a game's state and the rules, and not by the views."""

from collections import Counter
from itertools import pairwise
from math import ceil

from gem_columns.brain.chain_forms import link_form
from gem_columns.graphics import theme
from gem_columns.graphics.theme import AMBER, DIM, GOLD, GREEN, IVORY, MUTED, RED
from gem_columns.i18n import Translator
from gem_columns.rules.events import GemsLit
from gem_columns.rules.gauge_mode import ATTACK_PER_CHARGE, ATTACK_ROWS, DEFEND_ROWS, FULL_GAUGE, MAX_CHARGES
from gem_columns.rules.match import tally_of
from gem_columns.rules.playback import Playback
from gem_columns.rules.tally import Statistic
from tests.views.panels.reader import (
    LEFT,
    MIDDLE,
    RIGHT,
    bar,
    fill,
    gem,
    gold,
    ice,
    icon,
    medal,
    muted,
    piece,
    red,
    star,
    text,
)

tr = Translator("en")  # for prose; captions are spelled out

MODES = {"endless": "Endless", "timed": "Time Attack", "bomb": "Sparkle Bomb"}
MEDALS = {
    "endless": (15_000, 80_000, 300_000),
    "timed": (4_000, 15_000, 60_000),
    "bomb": (20_000, 100_000, 400_000),
}
DAILIES = (  # from Monday
    ("Time Attack", (4_000, 15_000, 60_000)),
    ("Sixty Columns", (5_000, 13_000, 35_000)),
    ("Bomb Rush", (6_000, 25_000, 70_000)),
    ("Four Kinds", (4_000, 15_000, 50_000)),
    ("Rising Floor", (3_000, 10_000, 25_000)),
    ("Magic Day", (4_000, 15_000, 50_000)),
    ("Sprint", (4_000, 15_000, 40_000)),
)
ANIMALS = (
    "pig",
    "dog",
    "rooster",
    "monkey",
    "sheep",
    "horse",
    "snake",
    "dragon",
    "rabbit",
    "tiger",
    "ox",
    "rat",
)
SEAT_TINTS = theme.ICE, theme.ROSE
ARROWS = [icon(f"arrow_{way}", IVORY) for way in ("left", "right", "up", "down")]
KEYS = *ARROWS, "Space"  # left, right, cycle, soft drop, hard drop
HALVES = ("A", "D", "W", "S", "Space"), (*ARROWS, "Enter")
_BUTTONS = {"left": "left", "right": "right", "cycle": "cycle", "soft_drop": "down", "hard_drop": "drop"}


def clock(seconds):
    return f"{seconds // 60}:{seconds % 60:02}"


def plural(count, noun):
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def level(game):
    return min(30, game.start_level + game.cleared // 30)


def seconds_left(game):
    """Rounded up, or None in a game with no limit."""
    setup = game.mode.setup
    limit = 180 if setup.mode == "timed" else setup.challenge and setup.challenge.seconds
    return max(0, limit - game.time // 1000) if limit else None


def tier(scores, score):
    return sum(score >= needed for needed in scores)


def cells(board, floor=0):
    """As `PageReader.board` gives them."""
    stones = {(0, row): "#" for row in range(1, floor + 1)}
    return stones | {
        (column, floor + row): kind
        for column, stack in enumerate(board, 1)
        for row, kind in enumerate(stack, 1)
    }


def urgent(value, is_urgent):
    return red(value) if is_urgent else text(value, IVORY)


def time_panel(game):
    left = seconds_left(game)
    if left is None:
        return "Time", urgent(clock(game.time // 1000), False)
    return "Time left", urgent(clock(left), left <= 10)


# Controls


def legend(page, keys=None):
    """`keys` are a seat's own. Otherwise the prompts follow the device that was last used."""
    left, right, cycle, soft, hard = keys or (map(icon, _BUTTONS.values()) if page.by_pointer else KEYS)
    return "Move", left, right, "Cycle", cycle, "Soft drop", soft, "Hard drop", hard


def check_steering_buttons(page):
    for name, picture in _BUTTONS.items():
        page.item(name, icon(picture, IVORY))


def check_action(page, name, key, label=None, picture=None):
    page.item(name, icon(picture or name), label, not page.by_pointer and key)


def check_solo_controls(page, hint=True):
    check_steering_buttons(page)
    check_action(page, "pause", "P")
    if hint:
        check_action(page, "hint", "H")
    page.area(legend(page), x=(160, 400), y=(480, 640))


# The panels round a single well


def check_heading(page, title, badge=None):
    page.area(title, badge and ice(badge), x=(-400, -130), y=(0, 90))


def check_next(page, game):
    page.panel(RIGHT, "Next", game.next and piece(game.next))


def check_score_panels(page, game, best=None, medals=None):
    """Score, level, magic and the next piece. `best` is the one to show, if any."""
    goal = None
    if medals:
        next_tier = min(3, tier(medals, best) + 1)
        needed = medals[next_tier - 1]
        goal = medal(next_tier), bar(game.score / needed), (gold if game.score >= needed else muted)(needed)
    page.panel(
        LEFT,
        "Score",
        text(game.score, GOLD if best and game.score >= best else IVORY),
        goal,
        best is not None and ["Best", gold(best)],
        ["Best chain", gold(game.best_chain)],
    )
    now = level(game)
    gems = 30 if now == 30 else game.cleared % 30
    page.panel(
        LEFT,
        ["Level", str(now)],
        ["Multiplier", gold(f"×{1 + 0.25 * (now - 1):g}")],
        ["Next level", f"{gems}/30", bar(gems / 30)],
    )
    setup = game.mode.setup
    every = 22 if setup.mode == "bomb" else setup.challenge and setup.challenge.magic_every
    pieces = every and game.mode.stage_pieces % every
    gems, needed = (game.cleared, 45) if game.cleared < 45 else ((game.cleared - 45) % 70, 70)
    page.panel(
        LEFT,
        "Next magic",
        ["Columns", f"{pieces}/{every}", bar(pieces / every, theme.ICE)] if every else gem("*"),
        ["Gems", f"{gems}/{needed}", bar(gems / needed, theme.ICE)],
    )
    check_next(page, game)


def check_mode_panels(page, game):
    """The two boxes under the next piece."""
    match game.mode.setup.mode:
        case "bomb":
            under = next((stack.index("B") for stack in game.board if "B" in stack), 0)
            page.panel(RIGHT, "Stage", str(game.mode.stage))
            page.panel(RIGHT, "Gems under it", gem("B"), gold(under))
        case "challenge":
            _check_limits(page, game, game.mode.setup.challenge)
        case _:
            page.panel(RIGHT, time_panel(game))
            page.panel(RIGHT, "Gems cleared", str(game.cleared))


def _check_limits(page, game, terms):
    seconds, boxes = game.time // 1000, []
    if terms.seconds:
        boxes.append(time_panel(game))
    if terms.pieces:
        left = terms.pieces - game.placed
        boxes.append(("Columns left", urgent(left, left <= 3)))
    if terms.floor_every:
        left = (seconds // terms.floor_every + 1) * terms.floor_every - seconds
        boxes.append(("Floor rises in", urgent(clock(left), left <= 3)))
    if not terms.pieces:
        boxes.append(("Columns placed", urgent(game.placed, False)))
    boxes.append(("Time", urgent(clock(seconds), False)))
    if terms.wave_every:
        meter = bar(game.charge / 20, theme.AMBER if game.charge >= 20 else theme.ICE)
        coming = game.mode.incoming and [muted(f"{plural(game.mode.incoming, 'row')} coming"), wave_due(game)]
        boxes[1] = coming or "Wave blocked!", meter
    upper, lower = (page.panel(RIGHT, box) for box in boxes[:2])
    assert upper.y < lower.y


def wave_due(game):
    drops = game.mode.wave_in
    return urgent(f"after {drops} drops" if drops > 1 else "after this one", drops <= 1)


# Goals and stars


def is_met(target, tally):
    value = tally.get(target.measure, 0)
    return value <= target.amount if target.at_most else value >= target.amount


def target_words(target):
    section = "at_least" if not target.at_most else "at_most" if target.amount else "none"
    return tr(f"{section}.{target.measure}", n=target.amount)


def goal_words(setup):
    terms = setup.challenge
    if not terms:
        return "Win the match"
    if len(terms.goal) == 6:
        return f"Collect {terms.goal[0].amount} of every gem"
    if terms.goal:
        return " + ".join(map(target_words, terms.goal))
    return f"Hold out for {terms.seconds} seconds" if terms.seconds else f"Last for {terms.pieces} columns"


def puzzle_goal(goal):
    if goal.kind == "chain":
        return f"Make a chain of {goal.chain}" if goal.chain > 1 else "Make a line"
    return {"empty": "Clear the board", "bomb": "Burst the bomb"}[goal.kind]


def target_progress(target, tally):
    """A bar and its figures: green once a goal is reached, and red once a limit is passed."""
    value, met = tally.get(target.measure, 0), is_met(target, tally)
    if not target.amount:
        return icon("check", GREEN) if met else icon("cross", RED)
    if target.at_most:
        bar_tint, tint = (MUTED, IVORY) if met else (RED, RED)
    else:
        bar_tint, tint = (GREEN, GREEN) if met else (GOLD, IVORY)
    return [bar(value / target.amount, bar_tint), text(f"{value:,}/{target.amount:,}", tint)]


def check_stars(page, stage, match, held=(False, False)):
    tally = tally_of(match)
    rows = [
        (
            star(was_held or (is_met(target, tally) and not target.at_most)),
            target_words(target),
            target_progress(target, tally),
        )
        for target, was_held in zip(stage.targets, held, strict=True)
    ]
    page.panel(LEFT, rows)


# Two wells


def check_versus(page, session, names, badge=None):
    match, covered = session.match, session.covered
    playing = not match.over and match.next_round_at is None
    judged = not playing and not covered
    page.area(f"Round {len(match.results) + (not judged)}", badge and ice(badge), x=(-80, 80), y=(0, 90))
    elapsed = match.games[0].elapsed
    seconds = ceil((next(at for at in range(60_000, 10**7, 12_000) if at > elapsed) - elapsed) / 1000)
    page.panel(MIDDLE, "Floors rise in", urgent(clock(seconds) if playing else "–", playing and seconds <= 5))
    for seat, side in enumerate((LEFT, RIGHT)):
        game, tint, half = match.games[seat], SEAT_TINTS[seat], sorted((10 * side, 75 * side))
        score, chain, reached, charge = game.score, game.best_chain, level(game), game.charge
        if covered and not playing:  # the next round is being counted in
            score, chain, reached, charge = 0, 0, game.start_level, 0
        crowns = [icon("crown", GOLD if win < match.results.count(seat) else DIM) for win in range(2)]
        page.panel(side, text(names[seat], tint), crowns)
        page.panel(side, "Score", f"{score:,}", "Best chain", gold(chain))
        if game.mode.incoming:
            page.panel(side, "Incoming!", icon("up"), str(game.mode.incoming))
        else:
            page.panel(side, "Level", str(reached))
        if judged and match.results[-1] in (seat, None):
            page.panel(side, "Winner" if match.results[-1] == seat else "Draw")
        page.area(game.next and not covered and piece(game.next), x=half, y=(130, 270))
        if game.gauge:
            _check_gauge(page, game.mode, charge, tint, half)
            continue
        rows, part = divmod(charge, 20)
        notches = sorted(page.take(kinds=("bar", "fill"), x=half, y=(381, 630)), key=lambda each: -each.box.y)
        page.compare(notches, [fill(tint)] * part + [fill(AMBER) if rows else bar(0)] * (20 - part))
        page.area(gold(f"×{rows}") if rows else muted(f"{part}/20"), x=half, y=(420, 630))
    page.panel(MIDDLE, "Next")
    page.panel(MIDDLE, "Gauge" if session.has_gauges else "Attack")


def _check_gauge(page, mode, meter, tint, half):
    charges, full = meter // ATTACK_PER_CHARGE, meter == FULL_GAUGE
    fills = page.take(kinds=("bar", "fill"), x=half, y=(420, 565))
    cells = [each.box.height for each in fills if each.kind == "bar"]
    filled = [each for each in fills if each.kind == "fill" and each.tint != AMBER]
    assert len(cells) == MAX_CHARGES and all(full != (each.tint[:3] == tint[:3]) for each in filled)
    assert abs(sum(each.box.height for each in filled) / sum(cells) - meter / FULL_GAUGE) < 0.04
    bolts = [icon("bolt", None)] * (charges - full)
    page.area(full and [icon("spikes", AMBER)] * 2, full and "FULL", bolts, x=half, y=(420, 565))
    sent = ATTACK_ROWS[charges]
    removed = min(DEFEND_ROWS[charges], mode.stones + mode.incoming + len(mode.flying))
    swords, shield = icon("swords", AMBER if sent else DIM), icon("shield", theme.GREEN if removed else DIM)
    page.area(swords, str(sent), shield, str(removed), x=half, y=(565, 630))


# Charts


def check_chart(page, values, slots, **limits):
    """Bars from the left on a common baseline, each as tall as its share of the highest value."""
    fills = page.take(kinds=("fill",), **limits)
    (baseline,) = (each.box for each in fills if each.tint == theme.DIM)
    bars = sorted((each.box for each in fills if each.tint == theme.VIOLET), key=lambda box: box.x)
    assert [int((box.x - baseline.left) / baseline.width * slots) for box in bars] == list(range(len(values)))
    tallest = max(box.height for box in bars)
    assert tallest > 50
    for box, value in zip(bars, values, strict=True):
        assert abs(box.height - tallest * value / max(values)) < 2.5
        assert abs(box.bottom - baseline.top) < 2.5


# The replay viewer


def check_replay_bar(page, replay_time, length, *, resting, speed="1×", chains=(), **buttons):
    """`chains` are the time and length of each chain of two or more."""
    track, *others = sorted(page.take(page.items["timeline"], ("fill",)), key=lambda each: -each.box.width)
    if track.tint != theme.DIM:  # at the very end, the part played is as long
        track, others[0] = others[0], track
    notch = track.box.width / 140 + 2

    def place(time):
        return track.box.left + track.box.width * time / length

    (played,) = (each.box for each in others if each.tint == IVORY)
    knob, *marker = sorted(page.take(page.items["timeline"], ("icon",)), key=lambda each: each.value)
    if chains:  # the marked one is offered as a clip
        (offer,) = page.take(page.items["clip"])
        near = [chain for time, chain in chains if abs(place(time) - marker[0].box.x) < notch]
        assert offer.value in [f"Chain {chain} GIF" for chain in near]
    assert abs(played.right - place(replay_time)) < notch > abs(knob.box.x - place(replay_time))
    ticks = [each.box for each in others if each.tint == theme.ICE]
    assert bool(ticks) == bool(chains)
    for tick in ticks:
        near = [min(chain, 8) for time, chain in chains if abs(place(time) - tick.x) < notch]
        assert any(abs(tick.height - 3 - 2 * chain) < 1 for chain in near)
    assert all(any(abs(place(time) - tick.x) < notch for tick in ticks) for time, _ in chains)
    page.item("timeline", clock(replay_time // 1000), clock(length // 1000))
    page.item("chain", icon("check"), "Chain")
    page.item("previous", icon("step_back"))
    page.item("pause", icon("play" if resting else "pause"))
    page.item("next", icon("step_forward"))
    page.buttons(slower="−", faster="+", back="Back", review="Review", share="Share", **buttons)
    page.area(gold(speed), y=(720, 790))


def check_after_game_buttons(page, match, seats=(0,)):
    """The second row of any results. `seats` are the people's."""
    chain = max(tally_of(match, seat).get(Statistic.CHAIN, 0) for seat in seats)
    labels = {"replay": "Replay"} | ({} if match.setup.mode == "rush" else {"review": "Review"})
    page.buttons(**labels, **({"clip": "Save chain as GIF"} if chain > 1 else {}))


def forms_made(run, seat):
    """From the steps that the game's events tell of."""
    events = Playback(recording := run.recording()).advance(recording.duration)
    steps = [event.step for n, event in events if n == seat and isinstance(event, GemsLit)]
    links = [link_form(one, two) for one, two in pairwise(steps) if two.chain > 1 and one.triples]
    return Counter(tr(f"form.{form}") for form in links).most_common()
