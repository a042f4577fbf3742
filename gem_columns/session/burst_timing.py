"""A bomb burst's animation and sound share these timings, in seconds from its start."""

FUSE_SECONDS = 0.45
TALLY_AT, TALLY_SECONDS = 0.75, 0.6
