"""What the screens need of the system's clipboard."""

from concurrent.futures import Future
from typing import Protocol


class Clipboard(Protocol):
    """The system clipboard's text."""

    def write(self, text: str) -> None: ...

    def read(self) -> Future[str]:
        """Start reading the text, which is empty if the clipboard is, or holds something else."""
