"""Provides the Journey: thirty-six stages in six halls, with stars and prizes."""
