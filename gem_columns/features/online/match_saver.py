"""Saves a room's matches as they are played, and records each as it ends."""

from gem_columns.features.online.room import OnlineRoom
from gem_columns.storage.save_slots import SaveSlots, SuspendedGame


class MatchSaver:
    """Writes a network match to its save slot at every lock, and moves it to the replays at its end.

    It is saved as forfeited, for that is what it will be if the program is killed.
    """

    def __init__(self, room: OnlineRoom, saves: SaveSlots) -> None:
        self._room, self._saves = room, saves
        self._locks_saved = self._matches_recorded = 0

    def update(self) -> None:
        room = self._room
        for recording, save_info, match in room.ended[self._matches_recorded :]:
            self._locks_saved = 0
            if recording.duration:
                self._saves.finish(SuspendedGame(recording, save_info), match)
        self._matches_recorded = len(room.ended)
        if not (playing := room.online_match):
            return
        run = playing.confirmed_match.run
        # Any earlier, the rival may have seen none of it, and by leaving would cut it to nothing.
        if run.locks[self._locks_saved :] and run.match.time > run.match.setup.row_delay:
            self._locks_saved = len(run.locks)
            self._saves.save(
                SuspendedGame(run.recording(), room.save_info_for(playing, playing.seat, ranked=True))
            )
