"""Run on Windows' Python: gives a command to cmd.exe in a new console, and prints the first line there."""

import _winapi
import ctypes
import subprocess
import sys

kernel32 = ctypes.windll.kernel32
SHARED = 3  # FILE_SHARE_READ | FILE_SHARE_WRITE

kernel32.FreeConsole()
kernel32.AllocConsole()
subprocess.run(["cmd", "/c", sys.argv[1]], check=True)
screen = _winapi.CreateFile("CONOUT$", _winapi.GENERIC_READ, SHARED, 0, _winapi.OPEN_EXISTING, 0, 0)
line, length = ctypes.create_unicode_buffer(81), ctypes.c_ulong()
kernel32.ReadConsoleOutputCharacterW(screen, line, 80, 0, ctypes.byref(length))
print(line.value)
