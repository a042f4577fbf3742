"""Run the benchmark's parts: all of them, or those that are named."""

import argparse
import os
import platform
import subprocess
import sys

PARTS = (
    "frames",
    "files",
    "history",
    "soak",
    "brain",
    "rush",
    "coach",
    "ladder",
    "adaptive",
    "gauge",
    "relay",
)

parser = argparse.ArgumentParser(prog="nox -s bench --", description=__doc__)
parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"no part called {', '.join(unknown)}")
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
for part in parts:
    print(f"\n== {part} ==", flush=True)
    # Each in its own process, since a process is headless or not for good.
    subprocess.run([sys.executable, "-m", f"tools.bench.{part}"], check=True)
