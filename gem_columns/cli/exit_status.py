"""The program's exit statuses, other than 0 for success."""

FAILED = 1
BAD_CALL = 2
INTERRUPTED = 130
