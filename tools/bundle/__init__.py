"""Build the download: one archive that plays with no Python installed. See docs/building.md."""
