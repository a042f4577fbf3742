"""`gem-columns share`: print a game or a puzzle as a code."""

from gem_columns.cli.files import complain, for_each, label
from gem_columns.rules.recording import Recording
from gem_columns.storage import gamefile
from gem_columns.storage.gamefile import GameFile


def share(name: str, player: str, with_solution: bool) -> int:
    def show(name: str, file: GameFile) -> None:
        recording = file.recording
        if recording.setup.goal and file.moves and not with_solution:
            recording = Recording(recording.setup)
            complain(f'{label(name)}: the puzzle\'s "moves" are left out; --with-solution keeps them')
        print(gamefile.to_code(recording, player))

    return for_each([name], show)
