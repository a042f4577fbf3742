"""The systems: plain functions of the world and the frame's time, run in this order."""

from gem_columns.world.systems.counting import count_up
from gem_columns.world.systems.fading import fade_in, pulse
from gem_columns.world.systems.glints import glint
from gem_columns.world.systems.guides import follow_guides
from gem_columns.world.systems.lifetime import grow, grow_old, spin, throw
from gem_columns.world.systems.mood import follow_mood
from gem_columns.world.systems.motion import bob, fall, shake, squash
from gem_columns.world.systems.piece import follow_pieces, move_pieces
from gem_columns.world.systems.pile import follow_piles
from gem_columns.world.systems.reactions import react
from gem_columns.world.systems.sparks import move_sparks

SYSTEMS = (
    # The state decides what there is,
    follow_piles,
    follow_guides,
    follow_pieces,
    # events add to it,
    react,
    glint,
    count_up,
    # and then it all moves.
    move_pieces,
    pulse,
    fade_in,
    bob,
    fall,
    squash,
    shake,
    grow_old,
    throw,
    spin,
    grow,
    move_sparks,
    follow_mood,
)
