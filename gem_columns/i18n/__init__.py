"""The game's text, in one catalogue for each language. It is internal."""

import ctypes
import os
import subprocess
import sys
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

_WINDOWS_KOREAN = 0x12


@cache
def catalogue(language: str) -> dict[str, str]:
    """Return a language's strings by `section.name`, merged from all the TOML files in its folder."""
    strings: dict[str, str] = {}
    for path in sorted(Path(__file__).with_name(str(language)).glob("*.toml")):
        for section, names in tomllib.loads(path.read_text(encoding="utf-8")).items():
            strings |= {f"{section}.{name}": text for name, text in names.items()}
    return strings


class Translator:
    """A callable, usually named `tr`, that looks up and formats one language's strings."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._strings = catalogue(language)

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the string for `key`, filled in with `values`. If `n` is 1, a `_one` form is preferred."""
        singular = self._strings.get(f"{key}_one") if values.get("n") == 1 else None
        return (singular or self._strings[key]).format_map(values)

    def or_else(self, key: str, otherwise: str) -> str:
        """Return the string for `key`, or else `otherwise`. Use it for a key made from stored data."""
        return self._strings.get(key, otherwise)


@cache
def system_language() -> str:
    """Return "ko" if the system's first language is Korean, and otherwise "en"."""
    preferred = ""
    if sys.platform == "win32":
        preferred = (
            "ko" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_KOREAN else "en"
        )
    elif sys.platform == "darwin":
        with suppress(OSError, subprocess.SubprocessError):
            listing = subprocess.check_output(
                ["defaults", "read", "-g", "AppleLanguages"], text=True, timeout=2
            )
            preferred = listing.lstrip('( \n"')
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    preferred = preferred or next(filter(None, map(os.environ.get, names)), "")
    return "ko" if preferred.lower().startswith("ko") and not preferred[2:3].isalpha() else "en"
