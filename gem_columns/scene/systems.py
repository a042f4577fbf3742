"""The systems: plain functions over the world, run in the order of `SYSTEMS`."""

from __future__ import annotations

from collections.abc import Iterable
from math import cos, pi, sin
from typing import TYPE_CHECKING

from gem_columns.scene.components import Bob, Body, FadeIn, Flight, Layer, Pulse, Settle, Squash, Waiting
from gem_columns.scene.pictures import Picture
from gem_columns.scene.well import Well

if TYPE_CHECKING:
    from gem_columns.scene.stage import Stage

FADE_SECONDS = 0.16
_SPRITES_A_FRAME = 60
_ERRAND_SECONDS, _BUILDING_SECONDS = 0.0009, 0.003  # into a frame, after which such work waits for the next
_MOST_ERRANDS = 12
_FALL_SECONDS, _BOUNCE_SECONDS = 0.12, 0.13
_SQUASH_SECONDS = 0.17


def follow_games(stage: Stage, dt: float) -> None:
    for _, well in stage.world.each(Well):
        well.follow(dt)


def run_errands(stage: Stage, _dt: float) -> None:
    # On a slow machine every frame is busy, so one that has been put off goes whatever the time.
    if stage.errands and stage.errands_put_off:
        stage.errands.popleft()()
    while stage.errands and (
        stage.patient or stage.spent() < _ERRAND_SECONDS or len(stage.errands) > _MOST_ERRANDS
    ):
        stage.errands.popleft()()
    stage.errands_put_off = bool(stage.errands)


def bury(stage: Stage, _dt: float) -> None:
    for components in stage.world.sweep():
        if body := components.get(Body):
            stage.renderer.remove(body.sprite, body.mark.layer)
            stage.changed = True


def embody(stage: Stage, _dt: float) -> None:
    """Give waiting marks their sprites, as many as this frame has time for. The rest fade in later."""
    gallery, waiting = stage.gallery, stage.world.each(Waiting)
    if stage.patient:
        # The worker starts on the slow pictures from one end, and this thread joins in from the other.
        slow = [item for item in waiting if item[1].mark.picture.slow]
        gallery.order(wait.mark.picture for _, wait in slow)
        batch = [item for item in waiting if not item[1].mark.picture.slow] + slow[::-1]
    elif still := [item for item in waiting if item[1].mark.layer <= Layer.STILL]:
        # Redrawing the still layer is a frame's work, so its marks come first, and all in one frame.
        lacking = {wait.mark.picture for _, wait in still if not gallery.has(wait.mark.picture)}
        batch = [] if lacking else still
        _upload(stage, lacking)
    else:
        _upload(stage, [wait.mark.picture for _, wait in waiting] or gallery.finished())
        batch = [item for item in waiting if gallery.has(item[1].mark.picture)][:_SPRITES_A_FRAME]
    for entity, wait in batch:
        stage.embody(entity, wait.mark)
        if wait.fade_in and wait.mark.layer > Layer.STILL:
            stage.world.attach(entity, FadeIn())


def _upload(stage: Stage, pictures: Iterable[Picture]) -> None:
    """Make textures while the frame has time, and at least one."""
    for picture in pictures:
        if not stage.gallery.has(picture) and stage.gallery.ready(picture):
            stage.renderer.atlas.add(stage.gallery.texture(picture))
            if stage.spent() > _BUILDING_SECONDS:
                return


def fade_in(stage: Stage, dt: float) -> None:
    for entity, fade in stage.world.each(FadeIn):
        body = stage.world.get(entity, Body)
        fade.age += dt
        shown = min(1, fade.age / FADE_SECONDS)
        body.sprite.alpha = round(body.mark.tint[3] * shown * (2 - shown))
        if shown == 1:
            stage.world.detach(entity, FadeIn)


def pulse(stage: Stage, _dt: float) -> None:
    for entity, _ in stage.world.each(Pulse):
        body = stage.world.get(entity, Body)
        beat = 0.7 + 0.3 * cos(2 * pi * body.mark.pulse * stage.time)
        body.sprite.alpha = round(body.mark.tint[3] * beat)


def bob(stage: Stage, _dt: float) -> None:
    for entity, _ in stage.world.each(Bob):
        body = stage.world.get(entity, Body)
        x, y = body.mark.centre
        body.sprite.position = x, body.mark.bob * sin(1.1 * stage.time + x + y / 300) - y


def settle(stage: Stage, dt: float) -> None:
    for entity, drop in stage.world.each(Settle):
        body = stage.world.get(entity, Body)
        drop.age += dt * stage.speed
        if drop.age < _FALL_SECONDS:
            above = drop.height * (1 - (drop.age / _FALL_SECONDS) ** 2)
        elif drop.age < _FALL_SECONDS + _BOUNCE_SECONDS and not stage.calm:
            above = 0.11 * body.mark.height * sin(pi * (drop.age - _FALL_SECONDS) / _BOUNCE_SECONDS)
        else:
            above = 0
            stage.world.detach(entity, Settle)
        x, y = body.mark.centre
        body.sprite.position = x, round(above) - y


def squash(stage: Stage, dt: float) -> None:
    for entity, press in stage.world.each(Squash):
        body = stage.world.get(entity, Body)
        press.age += dt * stage.speed
        done = min(1, press.age / _SQUASH_SECONDS)
        flat = press.strength * sin(pi * done**0.6) if done < 1 else 0
        (x, y), side = body.mark.centre, body.mark.height
        body.sprite.size = side * (1 + flat / 2), side * (1 - flat)
        body.sprite.position = x, -y - side * flat * (press.stacked + 0.5)
        if done == 1:
            stage.world.detach(entity, Squash)


def fly(stage: Stage, dt: float) -> None:
    world = stage.world
    for entity, flight in world.each(Flight):
        flight.age = age = flight.age + dt * stage.speed
        if age < 0:
            continue
        body = world.get(entity, Body)
        sprite, mark, done = body.sprite, body.mark, min(1, age / flight.life)
        if flight.gravity or flight.velocity != (0, 0):
            (x, y), (across, down) = mark.centre, flight.velocity
            sprite.position = x + across * age, -y - (down + flight.gravity * age / 2) * age
        if flight.spin:
            sprite.turn(flight.angle + flight.spin * age)
        start, end = flight.scale
        if start != end:
            scale = end + (start - end) * (1 - min(1, done / flight.growth)) ** 2
            sprite.size = mark.width * scale, mark.height * scale
        opacity = min(1, (1 - done) / flight.fall, done / flight.rise if flight.rise else 1)
        sprite.alpha = int(mark.tint[3] * opacity)
        if done == 1:
            world.destroy(entity)


def scatter(stage: Stage, dt: float) -> None:
    stage.sparks.move(dt * stage.speed)


SYSTEMS = (follow_games, run_errands, bury, embody, pulse, fade_in, bob, settle, squash, fly, scatter)
ANIMATED = (Well, FadeIn, Pulse, Bob, Flight)
