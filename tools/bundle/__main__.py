"""Build this system's archive in dist/."""

import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from tools.bundle import archive


def main() -> None:
    target = archive.path()
    target.parent.mkdir(exist_ok=True)
    for old in target.parent.glob(archive.path(version="*").name):
        old.unlink()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, archive.name())
        spec = Path(__file__).with_name("gem-columns.spec")
        PyInstaller.__main__.run(
            ["--log-level=WARN", f"--workpath={scratch}", f"--distpath={folder}", str(spec)]
        )
        packed = archive.pack(folder)
        try:
            archive.check_size(packed)
        except archive.TooLargeError as error:
            sys.exit(str(error))
        shutil.move(packed, target)
    print(f"{target}: {target.stat().st_size / archive.MB:.1f} MB")


if __name__ == "__main__":
    main()
