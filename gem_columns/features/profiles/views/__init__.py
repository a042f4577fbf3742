"""The screens that list profiles and backups."""
