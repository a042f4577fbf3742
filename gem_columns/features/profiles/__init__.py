"""Profiles: choosing, adding and removing them, and their backups."""
