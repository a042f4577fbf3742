"""`gem-columns restore` adds the profile that is in a backup."""

from pathlib import Path

from gem_columns.cli.exit_status import BAD_CALL, FAILED
from gem_columns.console import print_error
from gem_columns.i18n import Translator
from gem_columns.storage.data_folder import DataFolder, default_home
from gem_columns.storage.parsing.values import BadFileError
from gem_columns.storage.profile_store import ProfileStore


def restore(file: str) -> int:
    """Restore a backup, print the name of the new profile, and return the exit status."""
    store, tr = ProfileStore(home := DataFolder(default_home())), Translator("en")
    try:
        number = store.restore(Path(file), report=lambda _: None)
    except BadFileError as error:
        print_error(f"{file}: {error}")
        return BAD_CALL
    except OSError as error:
        print_error(f"cannot write to {home.path}: {error.strerror}")
        return FAILED
    finally:
        for notice in home.notices:
            print_error(notice.text(tr))
    print(next(each.label(tr) for each in store.entries() if each.number == number))
    return 0
