"""`gem-columns share` prints a game or a puzzle as a share code."""

from gem_columns.cli.files import for_each
from gem_columns.rules.recording import Recording
from gem_columns.storage import gamefile
from gem_columns.storage.gamefile import GameFile


def share(name: str, player: str, no_moves: bool) -> int:
    """Print the share code of the game file `name`, signed by `player`, and return the exit status."""

    def show(name: str, file: GameFile) -> None:
        recording = Recording(file.recording.setup) if no_moves else file.recording
        print(gamefile.to_code(recording, player, file.seat))

    return for_each([name], show)
