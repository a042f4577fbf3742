"""The entity-component world: all that is on screen, as entities with plain data that systems move.

Internal.
"""
