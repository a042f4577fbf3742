"""The wells presenter connects the games of a session to the world and the audio."""

from collections.abc import Collection, Sequence

from gem_columns.audio.game_sounds import GameSounds
from gem_columns.rules.game import Game
from gem_columns.rules.match import SeatEvents
from gem_columns.session.session import SessionObserver
from gem_columns.storage.settings import GhostMode
from gem_columns.ui.context import AppContext
from gem_columns.ui.wells.page import WellPage
from gem_columns.world.components import PendingEvent, Well
from gem_columns.world.effects.gauges import gauge_textures
from gem_columns.world.entities import Entity
from gem_columns.world.spawning import spawn_well, stop_motion, well_textures

_MAX_AUDIBLE_SPEED = 2


class WellsPresenter(SessionObserver):
    """An observer that keeps a well entity for each game, and turns game events into effects and sounds."""

    def __init__(self, app: AppContext, rivals: Collection[int] = ()) -> None:
        """Start with no wells. `rivals` are the opponents' seats, whose events sound different."""
        self._app, self._world, self._rivals = app, app.scene.world, rivals
        self._entities: list[Entity] = []
        self._events: SeatEvents = []
        self._sounds = GameSounds(app.audio)

    @property
    def audible(self) -> bool:
        """Whether the game is running slowly enough for its sounds to be played."""
        return self._world.speed <= _MAX_AUDIBLE_SPEED

    def update(self, dt: float) -> None:
        self._sounds.update(dt * self._world.speed)

    def show(self, page: WellPage, games: Sequence[Game]) -> list[Well]:
        """Spawn or update the wells, pass on the queued events, and return the wells. Call it every frame."""
        app, world, grids = self._app, self._world, page.grids[: len(games)]
        if spawns := not any(entity in world for entity in self._entities):
            self._entities = [spawn_well(world, *pair) for pair in zip(grids, games, strict=True)]
        wells = [world.get(entity, Well) for entity in self._entities]
        for well, game, surroundings in zip(wells, games, page.surroundings, strict=False):
            well.game, well.ghost = game, app.settings.ghost is not GhostMode.OFF
            well.surroundings = surroundings
        for grid, game in zip(grids, games, strict=True) if spawns else ():
            app.scene.prepare(well_textures(world, grid, game.mode.attacks))
            app.scene.prepare(gauge_textures(world, grid) if game.gauge else ())
        for seat, event in self._events:
            world.spawn(PendingEvent(self._entities[seat], event))
        self._events = []
        return wells

    def on_events(self, events: SeatEvents) -> None:
        self._events += events
        for seat, event in events if self.audible else ():
            self._sounds.hear(event, of_rival=seat in self._rivals)

    def on_jump(self) -> None:
        self.on_suspend()
        stop_motion(self._world)

    def on_suspend(self) -> None:
        self._events = []
        self._sounds.stop()
