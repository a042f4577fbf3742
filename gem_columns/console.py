"""Write to standard error safely, even if it is closed, full or missing."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO


def print_error(message: str) -> None:
    """Write a line to standard error, after the program's name."""
    write_error(f"gem-columns: {message}\n")


def write_error(text: str) -> None:
    """Write text to standard error, escaping what it cannot encode and ignoring any failure."""
    if (stream := sys.stderr) is None:
        return
    try:
        encoding = stream.encoding or "utf-8"
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except (OSError, ValueError):
        discard_stream(stream)


def discard_stream(stream: TextIO) -> None:
    """Redirect a stream to the null device, or Python would fail on it again as it exits."""
    with suppress(OSError, ValueError), Path(os.devnull).open("wb") as devnull:
        os.dup2(devnull.fileno(), stream.fileno())
