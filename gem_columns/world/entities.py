"""An ECS-lite world: integer entities, components keyed by their type, and deferred deletion."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count
from random import Random
from typing import Any, TypeVar

from gem_columns.graphics.scenery import Mood
from gem_columns.locale import Words

C = TypeVar("C")
Value = TypeVar("Value", bound=Hashable)
Entity = int


class World:
    def __init__(self) -> None:
        # What every system may read.
        self.time = 0.0
        self.size = 0, 0  # of the window
        self.speed = 1.0  # of effects, which keep pace with a replay
        self.reduced_motion = False
        self.high_detail = False
        self.words = Words("en")
        self.mood = Mood()
        self.chance = Random()  # for effects alone; the game has its own

        self._ids = count(1)
        self._entities: dict[Entity, dict[type, Any]] = {}
        self._tables: defaultdict[type, dict[Entity, Any]] = defaultdict(dict)
        self._doomed: set[Entity] = set()
        self._touched: dict[Entity, None] = {}  # a set that keeps its order

    def __len__(self) -> int:
        return len(self._entities)

    def __contains__(self, entity: object) -> bool:
        return entity in self._entities and entity not in self._doomed

    def spawn(self, *components: object) -> Entity:
        entity = next(self._ids)
        self._entities[entity] = {}
        for component in components:
            self.attach(entity, component)
        return entity

    def attach(self, entity: Entity, component: object) -> None:
        self._entities[entity][type(component)] = self._tables[type(component)][entity] = component
        self._touched[entity] = None

    def detach(self, entity: Entity, kind: type) -> None:
        self._entities[entity].pop(kind, None)
        self._tables[kind].pop(entity, None)

    def get(self, entity: Entity, kind: type[C]) -> C:
        component: C = self._tables[kind][entity]
        return component

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self._tables[kind].get(entity)

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """A snapshot, so that a system may spawn and detach as it goes."""
        return [item for item in self._tables[kind].items() if item[0] not in self._doomed]

    def match_up(self, group: dict[Value, Entity], wanted: Iterable[Value]) -> list[tuple[Entity, Value]]:
        """Make `group` hold one entity for each of these components, and return those that are new."""
        old, born = dict(group), []
        group.clear()
        for component in wanted:
            if component in group:
                continue
            group[component] = entity = old.pop(component, 0)
            if entity not in self:
                group[component] = entity = self.spawn(component)
                born.append((entity, component))
        self._doomed.update(old.values())
        return born

    def destroy(self, entity: Entity) -> None:
        """Mark an entity. It goes at the next `sweep`, so no system finds one missing in mid-frame."""
        self._doomed.add(entity)

    def destroy_all(self, but: Iterable[Entity] = ()) -> None:
        self._doomed |= self._entities.keys() - but

    def sweep(self) -> list[dict[type, Any]]:
        """Delete the marked entities, and hand back their components."""
        removed = []
        for entity in self._doomed & self._entities.keys():
            removed.append(self._entities.pop(entity))
            self._touched.pop(entity, None)
            for kind in removed[-1]:
                del self._tables[kind][entity]
        self._doomed.clear()
        return removed

    def take_touched(self) -> list[Entity]:
        """The entities that have had a component attached since the last call."""
        touched, self._touched = self._touched, {}
        return list(touched)
