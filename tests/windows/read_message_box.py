"""Run on Windows' Python: prints, as JSON, the title and the text of a message box, if one is up."""

import ctypes
import json

user32 = ctypes.windll.user32
DIALOG_CLASS, MESSAGE = "#32770", 0xFFFF

box = user32.FindWindowW(DIALOG_CLASS, None)
title, text = ctypes.create_unicode_buffer(2000), ctypes.create_unicode_buffer(2000)
user32.GetWindowTextW(box, title, len(title))
user32.GetDlgItemTextW(box, MESSAGE, text, len(text))
if text.value:
    print(json.dumps([title.value, text.value]))
