"""Run on Windows' Python: the game, which also answers each expression on standard input with JSON."""

import json
import math
import queue
import sys
import threading

from gem_columns.cli import launch, main

questions = queue.SimpleQueue()
run = launch._run


def run_answering(window, *rest):
    import arcade

    from gem_columns.ui import screen

    screen.STALL_SECONDS = math.inf  # saving a picture on a busy machine would pause the game

    def save_picture(path):
        window.current_view.on_update(0)  # in case the window has only just changed its size
        window.app.scene.draw()
        arcade.get_image(0, 0, *window.get_size()).convert("RGB").save(path)

    def answer(_dt):
        while not questions.empty():
            print(
                json.dumps(eval(questions.get(), {"window": window, "save_picture": save_picture})),
                flush=True,
            )

    threading.Thread(target=listen, daemon=True).start()
    arcade.schedule(answer, 0.05)
    run(window, *rest)


def listen():
    with open(0, "rb", buffering=0, closefd=False) as pipe:  # a buffer's lock would be held at exit
        for line in pipe:
            questions.put(line)


launch._run = run_answering
sys.exit(main())
