"""Run the benchmark's parts: all of them, or those that are named."""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path

PARTS = (
    "targets",
    "frames",
    "files",
    "history",
    "backup",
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
parser.add_argument(
    "--beside", type=Path, metavar="CHECKOUT", help="in targets, compare launch and memory with this checkout"
)
args = parser.parse_args()
parts = args.parts or PARTS
if args.beside and not (args.beside / "tools" / "bench" / "probe.py").is_file():
    parser.error(f"{args.beside} is not a checkout of the game")
if unknown := set(parts) - set(PARTS):
    parser.error(f"no part called {', '.join(unknown)}")
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
for part in parts:
    print(f"\n== {part} ==", flush=True)
    # Each in its own process, since a process is headless or not for good.
    options = ["--beside", str(args.beside.resolve())] if args.beside and part == "targets" else []
    subprocess.run([sys.executable, "-m", f"tools.bench.{part}", *options], check=True)
