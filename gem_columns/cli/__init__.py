"""The command line. Each command imports only what it needs, so those without a window need no display."""

import io
import os
import sys
from collections.abc import Sequence

from gem_columns.cli.arguments import parse

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Hangul file name must not be fatal on a terminal that cannot show it.
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _dispatch(argv: Sequence[str] | None) -> int:
    args = parse(argv)
    if args.command == "check":
        from gem_columns.cli.check import check

        return check(args.files, args.json)
    if args.command == "solve":
        from gem_columns.cli.solve import solve

        return solve(args.files, args.json, args.limit)
    if args.command == "bot":
        from gem_columns.cli.bot import bot

        return bot(args.mode, args.level or 1, args.seed, args.skill, args.rival, args.pieces)
    from gem_columns.cli.launch import launch

    return launch(args)
