"""Keeps three tunes in memory at most: the one that is playing or paused, the one wanted, and the next."""

from assets_gen.sound import sequencer
from assets_gen.sound.sampler import Sound
from assets_gen.sound.sequencer import Sequencer
from assets_gen.sound.tunes import bamboo, desert, forge, ice_palace, menu, night_sky, plain, sea_cave
from assets_gen.sound.weak_cache import weak_cache
from gem_columns.audio.cues import MusicTrack
from gem_columns.background import Job, Worker

TUNES = {
    MusicTrack.MENU: menu.compose(),
    MusicTrack.PLAY: plain.compose(),
    MusicTrack.FORGE: forge.compose(),
    MusicTrack.SEA_CAVE: sea_cave.compose(),
    MusicTrack.BAMBOO: bamboo.compose(),
    MusicTrack.DESERT: desert.compose(),
    MusicTrack.NIGHT_SKY: night_sky.compose(),
    MusicTrack.ICE_PALACE: ice_palace.compose(),
}

_HEAD_START = 2  # bars made before a tune starts; the worker makes the rest far faster than it plays


@weak_cache
def tune_job(track: MusicTrack) -> Job[int, list[Sound]]:
    """Return the job that synthesizes a tune's timbres. They stay in memory while the job is held."""
    return Job(sequencer.prepare(TUNES[track]))


class TuneCache:
    """Has tunes synthesized when needed, drops the rest, and remembers the bar at which each was left."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._jobs: dict[MusicTrack, Job[int, list[Sound]]] = {}
        self._track: MusicTrack | None = None
        self._sequencer: Sequencer | None = None
        self._bookmarks = dict.fromkeys(MusicTrack, 0)  # the bar at which each tune was left

    def callback(self, track: MusicTrack | None, next_track: MusicTrack | None) -> Sequencer | None:
        """Return the track's sequencer, or None until the worker has made its first bars."""
        self._keep_only(self._track, track, next_track)
        if track and track is not self._track and self._is_ready(track):
            if self._track and self._sequencer:
                self._bookmarks[self._track] = self._sequencer.bar
            self._track, self._sequencer = track, Sequencer(TUNES[track], self._bookmarks[track])
            self._keep_only(track, next_track)
        return self._sequencer if track and track is self._track else None

    def _keep_only(self, *tracks: MusicTrack | None) -> None:
        for track in self._jobs.keys() - set(tracks):
            self._worker.stop(self._jobs.pop(track))
        for wanted in tracks:
            if wanted and wanted not in self._jobs:
                self._jobs[wanted] = self._worker.start(tune_job(wanted))

    def _is_ready(self, track: MusicTrack) -> bool:
        job = self._jobs[track]
        if job.done:
            job.result()  # raises if the tune is wrongly written
        return job.done or (job.progress or 0) >= self._bookmarks[track] + _HEAD_START
