"""The entry point of `python -m gem_columns`."""

import sys

from gem_columns.cli import main

if __name__ == "__main__":
    sys.exit(main())
