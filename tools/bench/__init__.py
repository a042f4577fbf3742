"""This package holds the benchmarks, each run as `python -m tools.bench.NAME`."""
