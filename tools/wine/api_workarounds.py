"""Works around the Windows APIs that Wine 8 lacks. It is installed as Windows' Python's `sitecustomize`."""

import sys

if sys.platform == "win32":
    import _winapi

    sys.modules["_wmi"] = None  # type: ignore[assignment]
    del vars(_winapi)["CopyFile2"]
