"""Game files, records and settings on disk. Internal; the files themselves are public."""
