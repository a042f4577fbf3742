"""Provides Chain Rush: a run of generated boards, each with a chain that is ready to finish."""
