"""Reads JSON, TOML and their values as people type them, with errors that name the place."""
