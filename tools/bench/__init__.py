"""The benchmarks, each run as `python -m tools.bench.NAME`."""
