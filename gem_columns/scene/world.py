"""An ECS-lite world: integer entities, components keyed by their type, and deferred deletion."""

from collections import defaultdict
from itertools import count
from typing import Any, TypeVar

C = TypeVar("C")
Entity = int


class World:
    def __init__(self) -> None:
        self._ids = count(1)
        self._entities: dict[Entity, dict[type, Any]] = {}
        self._tables: defaultdict[type, dict[Entity, Any]] = defaultdict(dict)
        self._doomed: set[Entity] = set()

    def __len__(self) -> int:
        return len(self._entities)

    def spawn(self, *components: object) -> Entity:
        entity = next(self._ids)
        self._entities[entity] = {}
        for component in components:
            self.attach(entity, component)
        return entity

    def attach(self, entity: Entity, component: object) -> None:
        self._entities[entity][type(component)] = self._tables[type(component)][entity] = component

    def detach(self, entity: Entity, kind: type) -> None:
        self._entities[entity].pop(kind, None)
        self._tables[kind].pop(entity, None)

    def get(self, entity: Entity, kind: type[C]) -> C:
        component: C = self._tables[kind][entity]
        return component

    def count(self, kind: type) -> int:
        return len(self._tables[kind])

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """A snapshot, so that a system may spawn and detach as it goes."""
        return list(self._tables[kind].items())

    def destroy(self, entity: Entity) -> None:
        """Mark an entity. It goes at the next `sweep`, so no system finds one missing in mid-frame."""
        self._doomed.add(entity)

    def sweep(self) -> list[dict[type, Any]]:
        """Delete the marked entities, and hand back their components."""
        removed = []
        for entity in self._doomed & self._entities.keys():
            removed.append(self._entities.pop(entity))
            for kind in removed[-1]:
                del self._tables[kind][entity]
        self._doomed.clear()
        return removed
