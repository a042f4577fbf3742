"""Run Windows' Python with these arguments: `python -m tools.wine -m pytest tests/rules`."""

import subprocess
import sys

from tools.wine import running_wine


def main() -> int:
    with running_wine() as wine:
        python = wine.start(wine.python, "-u", *sys.argv[1:], stderr=subprocess.STDOUT)
        assert python.stdin and python.stdout
        python.stdin.close()
        for line in python.stdout:
            print(line, end="", flush=True)
        return python.wait()


if __name__ == "__main__":
    sys.exit(main())
