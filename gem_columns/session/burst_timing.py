"""The moments within a burst, in seconds from its start, which its picture and its sound share."""

FUSE_SECONDS = 0.45
TALLY_AT, TALLY_SECONDS = 0.75, 0.6
