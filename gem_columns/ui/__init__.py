"""Builds the screens from pages, menus, prompts, toasts and widgets. Start at `screen.py`."""
