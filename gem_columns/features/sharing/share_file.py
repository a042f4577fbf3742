"""Games that are too long for a chat message, written to the data folder's `shared` to be sent as files."""

import zlib
from concurrent.futures import Future
from pathlib import Path

from gem_columns.rules.recording import Recording
from gem_columns.storage import disk, gamefile
from gem_columns.storage.data_folder import DataFolder, TaskQueue


def write_share_file(folder: DataFolder, recording: Recording, name: str = "") -> Future[Path | None]:
    """Where the file is, once it is there; None if the disk would not have it."""
    written: Future[Path | None] = Future()

    def task() -> None:
        path = None
        try:
            text = gamefile.dumps(recording, {"name": name} if name else None)
            # Named after its contents, so that sharing a game twice leaves one file.
            file_name = f"{recording.setup.mode}-{zlib.crc32(text.encode()):08x}.json"
            place = folder.path.absolute() / "shared" / file_name
            disk.write_atomically(place, text)
            path = place
        finally:
            written.set_result(path)

    TaskQueue(folder).submit(task)
    return written
