"""Installed as `sitecustomize` in Windows' Python, to steer it round what Wine 8 lacks."""

import sys

if sys.platform == "win32":
    import _winapi

    sys.modules["_wmi"] = None  # type: ignore[assignment]
    del vars(_winapi)["CopyFile2"]
