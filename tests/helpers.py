"""Short ways to write games down."""

from hypothesis import strategies as st

from assets_gen.art import typeface
from gem_columns.background import Job
from gem_columns.cli.check import report
from gem_columns.rules import board as boards
from gem_columns.rules.game import Game
from gem_columns.rules.recording import Recording, TimedCommand, make_moves
from gem_columns.rules.setup import Command, ModeName, SeatSetup, Setup
from gem_columns.storage import gamefile

FILLER = ["ETA", "TAD", "ADE", "DET"]


def document(board=None, pieces=(), mode="endless", **fields):
    setup = {"pieces": list(pieces) + ([] if mode == "puzzle" else FILLER)}
    setup |= {"board": board} if board is not None else {}
    setup |= {name: fields.pop(name) for name in ("cleared", "stage") if name in fields}
    return {"format": 1, "mode": mode, "setup": setup, **fields}


def recording(*args, **fields):
    return gamefile.parse(document(*args, **fields)).recording


def record_moves(setup, moves):
    game = Game(setup)
    inputs = tuple(make_moves(game, moves))
    return Recording(setup, inputs, game.time)


def play(*args, **fields):
    """What `check` would report."""
    return report(recording(*args, **fields))


def finish(slices):
    return Job(slices).result()


def tower(column, height):
    """Rows that hold one stack with no line in it."""
    stacks = ["" if n != column else ("TAD" * 5)[:height] for n in range(1, 7)]
    return boards.to_rows(tuple(stacks))


@st.composite
def recordings(draw, modes=(ModeName.ENDLESS, ModeName.TIMED, ModeName.BOMB, ModeName.VERSUS)):
    """Random commands on pieces of few kinds, so that lines are common."""
    mode = draw(st.sampled_from(modes))
    chance = draw(st.randoms(use_true_random=True))
    seats = tuple(SeatSetup(chance.randint(1, 15)) for _ in range(2 if mode is ModeName.VERSUS else 1))
    pieces = tuple(
        "***" if chance.random() < 0.05 else "".join(chance.choices("RSE", k=3)) for _ in range(60)
    )
    time, inputs = 0, []
    for _ in range(draw(st.integers(20, 250))):
        time += chance.choice([0, 1, 33, 120, 450, 500, 570])
        inputs.append(TimedCommand(time, chance.choice(list(Command)), chance.randrange(len(seats))))
    setup = Setup(mode, chance.getrandbits(63), seats, pieces=pieces, cleared=chance.choice([0, 40, 400]))
    return Recording(setup, tuple(inputs), time + chance.randrange(2000))


def state(match):
    """Everything about a match that could differ between two ways of playing it."""
    return match.time, [
        {name: value for name, value in vars(game).items() if name != "mode"} | vars(game.mode)
        for game in match.games
    ]


def drawn_by_code(text):
    """Whether the display face has all of it, and need borrow nothing from a font."""
    return all(map(typeface.letterform, text))
