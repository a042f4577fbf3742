"""Define and parse the command line's arguments."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Any, NoReturn

from gem_columns import __version__
from gem_columns.cli.exit_status import BAD_CALL
from gem_columns.console import write_error
from gem_columns.features.online.errors import NetError
from gem_columns.features.online.invitation import PORT, Invitation, read_address
from gem_columns.features.online.transport.relay_rooms import PER_ADDRESS
from gem_columns.features.school.rush.lengths import LONGEST, SHORTEST
from gem_columns.rules.match import ROUNDS
from gem_columns.rules.scoring import MAX_START_LEVEL
from gem_columns.rules.setup import (
    ALL_KINDS,
    FEWEST_KINDS,
    MAX_SEED,
    SOLO_MODES,
    ModeName,
    Skill,
    VersusRules,
)
from gem_columns.storage.parsing.text import to_key
from gem_columns.storage.parsing.values import BadFileError, parse_int
from gem_columns.storage.settings import MAX_WINDOW_SIDE, MIN_WINDOW, NAME_LENGTH, PARSERS, Language

_PLAYABLE = (*SOLO_MODES, ModeName.VERSUS)


class _Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        write_error(f"{self.prog}: {message} (see {self.prog} --help)\n")
        self.exit(BAD_CALL)


def _int_between(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            return parse_int(text, "", low, high)
        except BadFileError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _one_of(options: Iterable[StrEnum]) -> dict[str, Any]:
    """Return the `add_argument` options for a value that names one of these enum members."""
    by_name = {str(option): option for option in options}

    def convert(text: str) -> StrEnum:
        if to_key(text) not in by_name:
            raise argparse.ArgumentTypeError(f"expected one of {', '.join(by_name)}, not {text!r}")
        return by_name[to_key(text)]

    return {"type": convert, "metavar": "|".join(by_name)}


def _parse_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text):
        width, height = int(found[1]), int(found[2])
        if width >= MIN_WINDOW[0] and height >= MIN_WINDOW[1] and max(width, height) <= MAX_WINDOW_SIDE:
            return width, height
    limits = "{}x{} to {side}x{side}".format(*MIN_WINDOW, side=MAX_WINDOW_SIDE)
    raise argparse.ArgumentTypeError(f"expected a size from {limits}, not {text!r}")


def _parse_profile_name(text: str) -> str:
    with suppress(BadFileError):
        if name := PARSERS["name"](text, ""):
            return str(name)
    raise argparse.ArgumentTypeError(f"expected a name of 1 to {NAME_LENGTH} letters, not {text[:40]!r}")


def _add_profile_option(parser: argparse.ArgumentParser, help_text: str, **options: Any) -> None:
    parser.add_argument("--profile", type=_parse_profile_name, metavar="NAME", help=help_text, **options)


def _parse_room_url(text: str) -> Invitation:
    with suppress(NetError):
        if (invitation := Invitation.read(text)).room:
            return invitation
    raise argparse.ArgumentTypeError(f"expected ws://HOST:PORT/ROOM or wss://HOST/ROOM, not {text!r}")


def _parse_address(text: str) -> tuple[str, int]:
    try:
        return read_address(text)
    except NetError:
        raise argparse.ArgumentTypeError(f"expected HOST:PORT, not {text!r}") from None


def _add_game_options(parser: argparse.ArgumentParser, mode_help: str, required: bool) -> None:
    game = parser.add_mutually_exclusive_group(required=required)
    game.add_argument("--mode", **_one_of(_PLAYABLE), help=mode_help)
    game.add_argument("--join", type=_parse_room_url, metavar="URL", help="play a network match in this room")
    parser.add_argument(
        "--level", type=_int_between(1, MAX_START_LEVEL), metavar="N", help="start level, 1 to 15"
    )
    parser.add_argument(
        "--seed", type=_int_between(0, MAX_SEED), metavar="N", help="the same seed, the same pieces"
    )
    parser.add_argument(
        "--kinds", type=_int_between(FEWEST_KINDS, ALL_KINDS), metavar="4|5|6", help="of gem; default: 6"
    )
    parser.add_argument(
        "--rules",
        **_one_of(VersusRules),
        help="of versus; default: classic, or with --join, the other player's",
    )


def _add_window_options(parser: argparse.ArgumentParser) -> None:
    _add_profile_option(parser, "play as this profile, which is created if it is new")
    group = parser.add_argument_group("window, for this run only")
    screen = group.add_mutually_exclusive_group()
    screen.add_argument("--fullscreen", action="store_const", const=True, help="fill the screen")
    screen.add_argument(
        "--windowed", action="store_const", const=False, dest="fullscreen", help="use a window"
    )
    group.add_argument("--size", type=_parse_size, metavar="WxH", help="the window's size, such as 1280x720")
    group.add_argument("--mute", action="store_const", const=True, help="start without sound")
    group.add_argument(
        "--one-switch", action=argparse.BooleanOptionalAction, help="play with any one key, button or click"
    )
    group.add_argument("--lang", **_one_of((Language.EN, Language.KO)), help="English or Korean")


def _add_clip_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--out", required=True, metavar="PATH", help="the GIF to write")
    for option, most, text in (
        ("--piece", MAX_SEED, "the piece that sets the chain off, from 1; default: the longest chain's"),
        ("--round", ROUNDS, "in versus, where each round counts its own pieces; default: any"),
        ("--player", 2, "in versus; default: the one who saved the file, or 1"),
    ):
        parser.add_argument(option, type=_int_between(1, most), metavar="N", help=text)
    parser.add_argument("--name", default="", help="show this player's name in the picture")
    parser.add_argument(
        "--lang", **_one_of((Language.EN, Language.KO)), default=argparse.SUPPRESS, help="default: en"
    )


def _build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="gem-columns", description="Gem Columns, a falling-gem puzzle.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"gem-columns {__version__}")
    _add_game_options(parser, "start this game at once, in place of the title screen", required=False)
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, text: str, **options: Any) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=text, description=text, allow_abbrev=False, **options)

    # Suppressed defaults let an option stand before or after the word "replay" or "bot".
    replay = command(
        "replay", "show a game file, play a puzzle, or open a backup", argument_default=argparse.SUPPRESS
    )
    replay.add_argument("file", metavar="FILE")
    _add_window_options(replay)

    check = command("check", "play game files through the rules, and print how they stand")
    solve = command("solve", "find a shortest solution of each puzzle, or prove that there is none")
    review = command("review", "show each game's best chain, and the moves that cost a chain or the game")
    for file_command in (check, solve, review):
        file_command.add_argument("files", nargs="+", metavar="FILE")
        file_command.add_argument("--json", action="store_true", help="print one JSON object for each file")
    solve.add_argument(
        "--limit", type=_int_between(1, MAX_SEED), metavar="N", help="give up after N positions"
    )

    share = command("share", "print a game or a puzzle as a code, which does as well as its file")
    share.add_argument("file", metavar="FILE")
    share.add_argument("--name", default="", help="put this player's name in the code")
    share.add_argument("--no-moves", action="store_true", help="leave out the play, such as a solution")

    _add_clip_options(command("clip", "write one of a game's chains as an animated GIF"))

    bot = command("bot", "let the computer play, and print the game file", argument_default=argparse.SUPPRESS)
    _add_game_options(bot, "the game to play", required=True)
    bot.add_argument("--skill", **_one_of(Skill), default=Skill.MASTER, help="default: master")
    bot.add_argument("--rival", **_one_of(Skill), default=Skill.NORMAL, help="in versus; default: normal")
    bot.add_argument(
        "--pieces", type=_int_between(0, MAX_SEED), default=500, metavar="N", help="default: 500"
    )

    puzzle = command("puzzle", "print a board of Chain Rush as a puzzle", argument_default=argparse.SUPPRESS)
    puzzle.add_argument(
        "--chain",
        type=_int_between(SHORTEST, LONGEST),
        required=True,
        metavar="N",
        help="its length, 2 to 12",
    )
    puzzle.add_argument("--seed", type=_int_between(0, MAX_SEED), metavar="S", help="default: 0")

    records = command("records", "bring the records up to date, and print the player's progress")
    records.add_argument("--json", action="store_true", help="print one JSON object")
    _add_profile_option(records, "default: the one used last", default=argparse.SUPPRESS)

    restore = command("restore", "add the profile that is in a backup, and print its name")
    restore.add_argument("file", metavar="FILE")

    relay = command("relay", "pair players for network matches, and pass their messages on")
    listen = f"127.0.0.1:{PORT}"
    relay.add_argument(
        "--listen", type=_parse_address, default=listen, metavar="HOST:PORT", help=f"default: {listen}"
    )
    relay.add_argument(
        "--per-address",
        type=_int_between(0, 1_000_000),
        default=PER_ADDRESS,
        metavar="N",
        help=f"the most connections from one address, or 0 for no limit (default: {PER_ADDRESS})",
    )
    return parser


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Parse the arguments. Exit with a message if any is wrong, or if two cannot be used together."""
    parser = _build_parser()
    args = parser.parse_args(argv)
    if args.command not in (None, "bot") and args.mode:
        parser.error(f"--mode cannot be used with {args.command}")
    if args.profile and args.command not in (None, "replay", "records"):
        parser.error(f"--profile cannot be used with {args.command}")
    if args.join and args.mode:
        parser.error("--join cannot be used with --mode")
    if args.join and (args.command not in (None, "bot") or args.seed is not None):
        parser.error(f"--join cannot be used with {'--seed' if args.seed is not None else args.command}")
    needless_seed = args.seed is not None and args.command != "puzzle"
    if not args.mode and not args.join and (args.level is not None or needless_seed):
        parser.error("--level and --seed need --mode")
    if args.rules and args.mode is not ModeName.VERSUS and not (args.join and args.command == "bot"):
        parser.error("--rules needs --mode versus, or bot --join")
    args.rules = args.rules or (None if args.join else VersusRules.CLASSIC)
    if not args.mode and args.kinds:
        parser.error("--kinds needs --mode")
    return args
