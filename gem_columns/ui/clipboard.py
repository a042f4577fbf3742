"""Screens reach the system clipboard through this interface."""

from concurrent.futures import Future
from typing import Protocol


class Clipboard(Protocol):
    """An object that reads and writes the system clipboard's text."""

    def write(self, text: str) -> bool:
        """Copy a text, and return whether that worked. Another program may be holding the clipboard."""

    def read(self) -> Future[str]:
        """Start reading the clipboard. The result is empty if it holds no text."""
