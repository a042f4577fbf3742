"""Implement the X11 clipboard, where the program that copied hands the text to each one that pastes.

pyglet's own spins for as long as that program does not answer, cuts text outside ASCII short, raises on
bytes that are not UTF-8, cannot take a long text, and loses what was copied at a change of fullscreen.
Here each copy and each paste has a connection and a thread of its own, so no frame waits.
"""

import ctypes
import time
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import NamedTuple, TypeVar

from pyglet.libs.x11 import xlib

from gem_columns.storage.gamefile import MAX_BYTES

T = TypeVar("T")

_TIMEOUT_SECONDS = 2.0
_POLL_SECONDS = 0.002
_ENCODINGS = {"UTF8_STRING": "utf-8", "text/plain;charset=utf-8": "utf-8", "STRING": "latin-1"}


class X11Clipboard:
    """The X11 clipboard, with a connection and a thread for each copy and each paste."""

    def write(self, text: str) -> bool:
        if not (connection := _connect()):
            return False
        connection.become_owner()
        Thread(target=connection.serve, args=(text,), name="clipboard", daemon=True).start()
        return True

    def read(self) -> Future[str]:
        future: Future[str] = Future()
        connection = _connect()

        def fetch() -> None:
            future.set_result(connection.fetch() if connection else "")

        Thread(target=fetch, name="clipboard", daemon=True).start()
        return future


class _Property(NamedTuple):
    kind: int
    data: bytes


class _Connection:
    """A connection to the X server, with a hidden window. It closes when `serve` or `fetch` is done."""

    def __init__(self, display: object) -> None:
        self._display = display
        self._window = xlib.XCreateSimpleWindow(
            display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0
        )
        self._clipboard = self._atom("CLIPBOARD")  # also names the property in which a paste arrives

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._display, name.encode(), False))

    # Copying

    def become_owner(self) -> None:
        """Make the hidden window the owner of the clipboard."""
        xlib.XSetSelectionOwner(self._display, self._clipboard, self._window, xlib.CurrentTime)
        xlib.XSync(self._display, False)

    def serve(self, text: str) -> None:
        """Hand `text` to each program that pastes, until something else is copied."""
        offers = {self._atom(name): text.encode(encoding, "replace") for name, encoding in _ENCODINGS.items()}
        event = xlib.XEvent()
        while event.type != xlib.SelectionClear:
            xlib.XNextEvent(self._display, event)
            if event.type == xlib.SelectionRequest:
                self._answer_request(event.xselectionrequest, offers)
        xlib.XCloseDisplay(self._display)

    def _answer_request(self, request: xlib.XSelectionRequestEvent, offers: dict[int, bytes]) -> None:
        target, property_atom = request.target, request.property or request.target
        if target == self._atom("TARGETS"):
            atoms = (xlib.Atom * (len(offers) + 1))(target, *offers)
            self._write_property(
                request.requestor, property_atom, _Property(self._atom("ATOM"), bytes(atoms)), 32, len(atoms)
            )
        elif target in offers:
            self._write_property(
                request.requestor, property_atom, _Property(target, offers[target]), 8, len(offers[target])
            )
        else:
            property_atom = 0  # a refusal
        reply = xlib.XEvent()
        reply.xselection = xlib.XSelectionEvent(
            type=xlib.SelectionNotify,
            requestor=request.requestor,
            selection=request.selection,
            target=target,
            property=property_atom,
            time=request.time,
        )
        xlib.XSendEvent(self._display, request.requestor, False, 0, reply)

    def _write_property(
        self, window: int, property_atom: int, value: _Property, bits: int, count: int
    ) -> None:
        data = (ctypes.c_ubyte * len(value.data)).from_buffer_copy(value.data)
        xlib.XChangeProperty(
            self._display, window, property_atom, value.kind, bits, xlib.PropModeReplace, data, count
        )

    # Pasting

    def fetch(self) -> str:
        """Ask the clipboard's owner for its text, which is empty if the owner has none or does not answer."""
        try:
            for name, encoding in _ENCODINGS.items():
                if data := self._request_as(name):
                    return data.decode(encoding, "replace")
        except TimeoutError:
            pass
        finally:
            xlib.XCloseDisplay(self._display)
        return ""

    def _request_as(self, target: str) -> bytes:
        """Return the clipboard's contents in the format `target`, or no bytes if its owner has none such."""
        display, window, clipboard, reply = self._display, self._window, self._clipboard, xlib.XEvent()
        xlib.XConvertSelection(display, clipboard, self._atom(target), clipboard, window, xlib.CurrentTime)
        _wait_for(lambda: xlib.XCheckTypedWindowEvent(display, window, xlib.SelectionNotify, reply))
        # Some programs answer with what they have, such as a picture, whatever was asked.
        if not reply.xselection.property or not (first := self._take_property()):
            return b""
        if first.kind != self._atom("INCR"):
            return first.data if first.kind == self._atom(target) else b""
        # A long text comes in parts, each once the last has been taken, and ends with an empty one.
        data = bytearray()
        while len(data) <= MAX_BYTES and (part := _wait_for(self._take_property)).data:
            data += part.data
        return bytes(data)

    def _take_property(self) -> _Property | None:
        """Read and delete the property in which a paste arrives."""
        kind, bits, count, left = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
        data = ctypes.POINTER(ctypes.c_ubyte)()
        asked = self._window, self._clipboard, 0, MAX_BYTES, True, xlib.AnyPropertyType
        xlib.XGetWindowProperty(self._display, *asked, kind, bits, count, left, data)
        taken = ctypes.string_at(data, count.value) if data else b""
        xlib.XFree(data)
        return _Property(kind.value, taken) if kind.value else None


def _connect() -> _Connection | None:
    display = xlib.XOpenDisplay(None)
    return _Connection(display) if display else None


def _wait_for(poll: Callable[[], T | None]) -> T:
    """Call `poll` until it gives something, and return that. Raise `TimeoutError` if it takes too long."""
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not (found := poll()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(_POLL_SECONDS)
    return found
