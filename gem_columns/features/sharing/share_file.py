"""Writes a game that is too long for a chat message to the data folder's `shared`, to be sent as a file."""

import zlib
from concurrent.futures import Future
from pathlib import Path

from gem_columns.rules.recording import Recording
from gem_columns.storage import disk, gamefile
from gem_columns.storage.data_folder import DataFolder, TaskQueue


def write_share_file(folder: DataFolder, recording: Recording, name: str = "") -> Future[Path | None]:
    """Write a game's file in the background. The future gives its path, or None if the write failed."""
    written: Future[Path | None] = Future()

    def task() -> None:
        path = None
        try:
            text = gamefile.dumps(recording, {"name": name} if name else None)
            # Named after its contents, so that sharing a game twice leaves one file.
            file_name = f"{recording.setup.mode}-{zlib.crc32(text.encode()):08x}.json"
            target = folder.path.absolute() / "shared" / file_name
            disk.write_atomically(target, text)
            path = target
        finally:
            written.set_result(path)

    TaskQueue(folder).submit(task)
    return written
