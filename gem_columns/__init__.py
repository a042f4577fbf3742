"""Gem Columns, a falling-gem puzzle.

Every module here is internal and may change. The public interface is the command line and the files.
"""

__version__ = "2.0.0"
