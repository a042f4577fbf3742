"""The command line.

Each command imports only what it needs, so those without a window need no display.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from gem_columns.cli.arguments import parse
from gem_columns.cli.exit_status import FAILED, INTERRUPTED
from gem_columns.console import discard_stream, print_error


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments ask for, and return its exit status."""
    _prepare_streams()
    try:
        try:
            return _dispatch(argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # the commands deal with every file but standard output
        discard_stream(sys.stdout)
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return 0  # the reader has had enough, as `head` does
        print_error(f"cannot write the output: {error.strerror}")
        return FAILED


def _prepare_streams() -> None:
    """Make sure that stdout and stderr exist, and that they accept any character."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # A Hangul file name must not be fatal on a terminal that cannot show it.
            stream.reconfigure(errors="backslashreplace")


def _dispatch(argv: Sequence[str] | None) -> int:
    args = parse(argv)
    if args.command == "check":
        from gem_columns.cli.check import check

        return check(args.files, args.json)
    if args.command == "solve":
        from gem_columns.cli.solve import solve

        return solve(args.files, args.json, args.limit)
    if args.command == "review":
        from gem_columns.cli.review import review

        return review(args.files, args.json)
    if args.command == "share":
        from gem_columns.cli.share import share

        return share(args.file, args.name, args.no_moves)
    if args.command == "clip":
        from gem_columns.cli.clip import clip

        return clip(args.file, args.out, args.piece, args.round, args.player, args.name, args.lang or "en")
    if args.command == "puzzle":
        from gem_columns.cli.puzzle import puzzle

        return puzzle(args.chain, args.seed)
    if args.command == "records":
        from gem_columns.cli.records import records

        return records(args.json, args.profile)
    if args.command == "restore":
        from gem_columns.cli.restore import restore

        return restore(args.file)
    if args.command == "relay":
        from gem_columns.cli.relay import relay

        host, port = args.listen
        return relay(host, port, args.per_address)
    if args.command == "bot" and args.join:
        from gem_columns.cli.remote_bot import remote_bot

        return remote_bot(args.join, args.level or 1, args.skill, args.rules)
    if args.command == "bot":
        from gem_columns.cli.bot import bot

        return bot(
            args.mode, args.level or 1, args.seed, args.skill, args.rival, args.pieces, args.kinds, args.rules
        )
    from gem_columns.cli.launch import launch

    return launch(args)
