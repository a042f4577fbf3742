"""An ECS-lite world: integer entities, components keyed by their type, and deferred deletion."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count
from random import Random
from typing import Any, TypeVar

from gem_columns.graphics.hall_renderer import HallMood
from gem_columns.i18n import Translator

C = TypeVar("C")
Value = TypeVar("Value", bound=Hashable)
Entity = int


class World:
    """Stores the entities and their components, and the settings and clock that every system may read."""

    def __init__(self) -> None:
        # What every system may read.
        self.time = 0.0
        self.size = 0, 0  # of the window
        self.speed = 1.0  # of effects, which keep pace with a replay
        self.reduced_motion = False
        self.high_detail = False
        self.tr = Translator("en")
        self.mood = HallMood()
        self.rng = Random()  # for effects alone; the game has its own

        self._ids = count(1)
        self._entities: dict[Entity, dict[type, Any]] = {}
        self._tables: defaultdict[type, dict[Entity, Any]] = defaultdict(dict)
        self._to_delete: set[Entity] = set()
        self._changed: dict[Entity, None] = {}  # a set that keeps its order

    def __len__(self) -> int:
        return len(self._entities)

    def __contains__(self, entity: object) -> bool:
        return entity in self._entities and entity not in self._to_delete

    def spawn(self, *components: object) -> Entity:
        """Create an entity with these components."""
        entity = next(self._ids)
        self._entities[entity] = {}
        for component in components:
            self.attach(entity, component)
        return entity

    def attach(self, entity: Entity, component: object) -> None:
        """Give an entity a component, replacing any of the same type."""
        self._entities[entity][type(component)] = self._tables[type(component)][entity] = component
        self._changed[entity] = None

    def detach(self, entity: Entity, kind: type) -> None:
        self._entities[entity].pop(kind, None)
        self._tables[kind].pop(entity, None)

    def get(self, entity: Entity, kind: type[C]) -> C:
        """Return an entity's component of this type, or raise `KeyError`."""
        component: C = self._tables[kind][entity]
        return component

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        """Return an entity's component of this type, or None."""
        return self._tables[kind].get(entity)

    def each(self, kind: type[C]) -> list[tuple[Entity, C]]:
        """Return every live entity that has this component, with it.

        It is a snapshot, so that a system may spawn and detach as it goes.
        """
        return [item for item in self._tables[kind].items() if item[0] not in self._to_delete]

    def reconcile(self, group: dict[Value, Entity], wanted: Iterable[Value]) -> list[tuple[Entity, Value]]:
        """Make `group` hold one entity for each of these components, and return those that are new."""
        old, spawned = dict(group), []
        group.clear()
        for component in wanted:
            if component in group:
                continue
            group[component] = entity = old.pop(component, 0)
            if entity not in self:
                group[component] = entity = self.spawn(component)
                spawned.append((entity, component))
        self._to_delete.update(old.values())
        return spawned

    def destroy(self, entity: Entity) -> None:
        """Flag an entity for deletion at the next `sweep`, so that no system loses one in mid-frame."""
        self._to_delete.add(entity)

    def destroy_all(self, but: Iterable[Entity] = ()) -> None:
        self._to_delete |= self._entities.keys() - but

    def sweep(self) -> list[dict[type, Any]]:
        """Delete the flagged entities, and return their components."""
        removed = []
        for entity in self._to_delete & self._entities.keys():
            removed.append(self._entities.pop(entity))
            self._changed.pop(entity, None)
            for kind in removed[-1]:
                del self._tables[kind][entity]
        self._to_delete.clear()
        return removed

    def take_changed(self) -> list[Entity]:
        """Return the entities that have had a component attached since the last call."""
        changed, self._changed = self._changed, {}
        return list(changed)
