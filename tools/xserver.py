"""A private X server with a window manager, for end-to-end tests and benchmarks."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def x_server(size: str = "1920x1080", *options: str) -> Iterator[str]:
    """Run Xvfb with a window manager, and yield the name of its display."""
    with custom_x_server("Xvfb", "-screen", "0", f"{size}x24", *options) as display:
        yield display


@contextmanager
def custom_x_server(*server_command: str) -> Iterator[str]:
    """Run the given X server with a window manager, and yield the name of its display."""
    command = [*server_command, "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        environment = os.environ | {"DISPLAY": display}
        try:
            with subprocess.Popen(
                ["openbox", "--sm-disable"],
                env=environment,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            ) as manager:
                try:
                    for _ in range(200):
                        if not subprocess.run(
                            ["wmctrl", "-m"], env=environment, capture_output=True
                        ).returncode:
                            break
                        time.sleep(0.05)
                    yield display
                finally:
                    manager.kill()
        finally:
            server.terminate()
