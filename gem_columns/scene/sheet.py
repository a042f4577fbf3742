"""Keeping a set of entities equal to a list of marks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gem_columns.scene.components import Mark, Waiting
from gem_columns.scene.world import Entity

if TYPE_CHECKING:
    from gem_columns.scene.stage import Stage


class Sheet:
    """Say what should be shown. Marks that stay keep their entities, so only the difference costs."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.entities: dict[Mark, Entity] = {}

    def show(self, marks: Iterable[Mark], *, fade_in: bool = False, at_once: bool = False) -> None:
        world, old = self._stage.world, self.entities
        self.entities = {}
        for mark in marks:
            if entity := old.pop(mark, None):
                self.entities[mark] = entity
            elif mark not in self.entities:
                self.entities[mark] = entity = world.spawn(Waiting(mark, fade_in))
                if at_once:
                    self._stage.embody(entity, mark)
        for entity in old.values():
            world.destroy(entity)

    def clear(self) -> None:
        self.show(())
