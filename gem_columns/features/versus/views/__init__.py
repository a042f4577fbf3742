"""The screens of versus."""
