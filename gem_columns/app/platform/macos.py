"""Integrate the window with the macOS desktop.

It follows Apple's documentation and pyglet's source, and is untested on a Mac.
"""

import ctypes
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from math import copysign
from typing import Any

import arcade
import pyglet
from pyglet.app.cocoa import CocoaAlternateEventLoop
from pyglet.libs.darwin import cocoapy

from gem_columns.app.platform.base import Desktop
from gem_columns.app.pyglet_patches import macos

_cocoa: Any = cocoapy  # it has no annotations
_FULLSCREEN_PRIMARY = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_FULLSCREEN_STYLE = 1 << 14  # NSWindowStyleMaskFullScreen
_PHASE_BEGAN = 1  # NSEventPhaseBegan
_POLL_SECONDS = 0.004
_DOCK_ICON_SIDE = 256


def _constant(name: str) -> ctypes.c_void_p:
    return ctypes.c_void_p.in_dll(_cocoa.appkit, name)


class MacDesktop(Desktop):
    """The macOS desktop: native fullscreen, a clean shutdown on quit, and Latin-only input sources."""

    def __init__(self, window: arcade.Window) -> None:
        super().__init__(window)
        macos.name_letter_keys_by_place()
        # The icon replaces the Dock's. A download has its own, in every size; otherwise it is Python's.
        self.icon_side = None if getattr(sys, "frozen", False) else _DOCK_ICON_SIDE
        self._swiped: float | None = 0.0  # how far the present swipe has gone, or None once it has counted
        view = window.canvas.nsview
        self._ns_window = view.window()
        self._ns_window.setCollectionBehavior_(self._ns_window.collectionBehavior() | _FULLSCREEN_PRIMARY)
        # A Korean input method would compose out of sight, in pyglet's text view, and act on Backspace
        # as well as we do. Name entry composes Hangul itself.
        latin = _constant("NSAllRomanInputSourcesLocaleIdentifier")
        text_view = view.subviews().objectAtIndex_(0)
        text_view.setAllowedInputSourceLocales_(_cocoa.ObjCClass("NSArray").arrayWithObject_(latin))

    def run(self, shutdown: Callable[[], None]) -> None:
        self._before_quitting(shutdown)
        if self.timer_step:
            pyglet.app.run(self.timer_step)
        else:
            arcade.run()

    @property
    def timer_step(self) -> float:
        # On an M1 the loop is a timer. arcade gives it no interval, which means every 0.1 ms.
        return _POLL_SECONDS if isinstance(pyglet.app.event_loop, CocoaAlternateEventLoop) else 0

    def _before_quitting(self, shutdown: Callable[[], None]) -> None:
        """Register a callback for when the application quits.

        Cmd+Q, the Dock's Quit and logging out all end the process from inside either event loop.
        """
        self._observer_class = _cocoa.ObjCSubclass("NSObject", "QuitObserver")  # it owns the callback

        def notice_(_observer: object, _notification: object) -> None:
            shutdown()

        self._observer_class.method("v@")(notice_)
        self._observer = _cocoa.ObjCClass("QuitObserver").alloc().init()
        _cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._observer,
            _cocoa.get_selector("notice:"),
            _constant("NSApplicationWillTerminateNotification"),
            None,
        )

    # pyglet's fullscreen captures the display, which shuts out Cmd+Tab. The Mac's own does not, and it
    # keeps to the window's monitor and gives the window its size back.

    @property
    def fullscreen(self) -> bool:
        return bool(self._ns_window.styleMask() & _FULLSCREEN_STYLE)

    def enter_fullscreen(self) -> None:
        # From the event loop, since at launch the application is not ready yet.
        pyglet.clock.schedule_once(lambda _: self._ns_window.toggleFullScreen_(None), 0)

    def leave_fullscreen(self, size: tuple[int, int]) -> None:
        self._ns_window.toggleFullScreen_(None)

    @property
    def maximised(self) -> bool:
        return bool(self._ns_window.isZoomed())

    def _reported_rate(self) -> float:
        return float(self._ns_window.screen().maximumFramesPerSecond())

    def keep_awake(self) -> None:
        with suppress(OSError):
            subprocess.Popen(["caffeinate", "-u", "-t", "1"])

    def wheel_notches(self, scroll_y: float) -> float:
        """Count one notch for each click of a wheel or swipe of a trackpad, and none for coasting.

        pyglet gives the distance that a page would scroll: a tenth for a slow click, and dozens for a flick.
        """
        event = _cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
        if event.phase() == _PHASE_BEGAN:
            self._swiped = 0.0
        if event.momentumPhase() or not scroll_y:
            return 0
        # pyglet's sign is that of the wheel only while scrolling is "natural".
        upwards = scroll_y if event.isDirectionInvertedFromDevice() else -scroll_y
        if not event.hasPreciseScrollingDeltas():
            return copysign(1, upwards)
        if not event.phase():
            return upwards  # a wheel whose driver smooths it
        if self._swiped is None:
            return 0
        self._swiped += upwards
        if abs(self._swiped) < 1:
            return 0
        self._swiped = None
        return copysign(1, upwards)
