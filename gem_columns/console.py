"""Standard error, which may be closed, full or missing, and is never worth a crash."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO


def print_error(message: str) -> None:
    """Print a line under the program's name."""
    write_error(f"gem-columns: {message}\n")


def write_error(text: str) -> None:
    if (stream := sys.stderr) is None:
        return
    try:
        encoding = stream.encoding or "utf-8"
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except (OSError, ValueError):
        discard_stream(stream)


def discard_stream(stream: TextIO) -> None:
    """Send the rest of a stream nowhere, or Python would fail on it again as it exits."""
    with suppress(OSError, ValueError), Path(os.devnull).open("wb") as devnull:
        os.dup2(devnull.fileno(), stream.fileno())
