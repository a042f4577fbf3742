"""The systems: plain functions of the world and the frame's time, run in this order."""

from gem_columns.world.systems.count_ups import count_up
from gem_columns.world.systems.event_effects import spawn_event_effects
from gem_columns.world.systems.fading import fade_in, pulse
from gem_columns.world.systems.falling_piece import move_pieces, sync_pieces
from gem_columns.world.systems.glints import glint
from gem_columns.world.systems.guides import sync_guides
from gem_columns.world.systems.hall_mood import update_mood
from gem_columns.world.systems.lifetime import advance_lifetimes, follow_trajectories, spin, tween_scales
from gem_columns.world.systems.motion import bob, fall, shake, squash
from gem_columns.world.systems.overlay import move_badges, sync_overlays
from gem_columns.world.systems.particles import move_particles
from gem_columns.world.systems.pile import sync_piles

SYSTEMS = (
    # The state decides what there is,
    sync_piles,
    sync_guides,
    sync_overlays,
    sync_pieces,
    # events add to it,
    spawn_event_effects,
    glint,
    count_up,
    # and then it all moves.
    move_pieces,
    pulse,
    fade_in,
    bob,
    fall,
    squash,
    move_badges,
    shake,
    advance_lifetimes,
    follow_trajectories,
    spin,
    tween_scales,
    move_particles,
    update_mood,
)
