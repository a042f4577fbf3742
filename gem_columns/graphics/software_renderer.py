"""Draws sprite specs with Pillow, for pictures that are made without a window."""

from collections.abc import Generator, Iterable
from math import ceil, cos, radians, sin

import numpy as np
from PIL import Image, ImageChops

from assets_gen.art import Pixels
from gem_columns.graphics.sprite_spec import Layer, SpriteSpec
from gem_columns.graphics.texture_specs import TextureSpec
from gem_columns.graphics.theme import WHITE

_ADDITIVE_LAYERS = (Layer.ADDITIVE, Layer.FRONT_ADDITIVE)
_HALL_GLOW = 0.3  # as the hall's shader adds at rest
_SEAM_PIXELS = 120


class SoftwareRenderer:
    """Draws sprites in the order of their layers and depths, as `Renderer` does, and keeps their textures."""

    def __init__(self) -> None:
        self._textures: dict[TextureSpec, Image.Image] = {}

    def draw(
        self, background: Image.Image, sprites: Iterable[SpriteSpec]
    ) -> Generator[None, None, Image.Image]:
        """Return a copy of an RGB picture with sprites on it, yielding after each texture that is made."""
        picture = background.copy()
        for sprite in sorted(sprites, key=lambda sprite: (sprite.layer, sprite.depth)):
            if sprite.texture not in self._textures:
                self._textures[sprite.texture] = Image.fromarray(sprite.texture.make())
                yield
            if sprite.width > 0 and sprite.height > 0:
                _blend(picture, self._textures[sprite.texture], sprite)
        return picture


def _blend(picture: Image.Image, image: Image.Image, sprite: SpriteSpec) -> None:
    if image.size != (size := (sprite.width, sprite.height)):
        image = image.resize(size, Image.Resampling.BICUBIC)
    if sprite.tint != WHITE:
        image = ImageChops.multiply(image, Image.new("RGBA", size, sprite.tint))
    box = sprite.left, sprite.top, sprite.left + sprite.width, sprite.top + sprite.height
    colours = image
    if sprite.layer in _ADDITIVE_LAYERS:
        colours = ImageChops.add(picture.crop(box), image.convert("RGB"))
    picture.paste(colours, box, image)


def scaled(sprite: SpriteSpec, across: float, down: float | None = None) -> SpriteSpec:
    """Return a sprite stretched about its centre, by the same factor both ways unless `down` is given."""
    width, height = round(sprite.width * across), round(sprite.height * (across if down is None else down))
    x, y = sprite.centre
    return sprite._replace(left=round(x - width / 2), top=round(y - height / 2), width=width, height=height)


def rotated(texture: TextureSpec, degrees: int) -> TextureSpec:
    """Describe a texture turned anticlockwise, with room for its corners."""
    along, across = abs(cos(radians(degrees))), abs(sin(radians(degrees)))
    width = ceil(texture.width * along + texture.height * across)
    height = ceil(texture.width * across + texture.height * along)
    return TextureSpec(_rotated, (texture, degrees), width, height)


def _rotated(texture: TextureSpec, degrees: int) -> Pixels:
    return np.asarray(Image.fromarray(texture.make()).rotate(degrees, Image.Resampling.BICUBIC, expand=True))


def resized(rgb: bytes, size: tuple[int, int], to: tuple[int, int]) -> TextureSpec:
    """Describe a picture that was drawn here, given as its bytes, as a texture of another size."""
    return TextureSpec(_resized, (rgb, size, to), *to)


def _resized(rgb: bytes, size: tuple[int, int], to: tuple[int, int]) -> Pixels:
    return np.asarray(Image.frombytes("RGB", size, rgb).resize(to, Image.Resampling.BICUBIC).convert("RGBA"))


def still_hall(hall: str, size: tuple[int, int]) -> Generator[None, None, Image.Image]:
    """Paint a hall at rest, at a size no wider than 16:9.

    A hall's sights are at its sides, so it is the middle that is cut out to make it fit.
    """
    from assets_gen.art import halls  # here, so that the launch does not wait for it

    width, height = size
    painted = yield from halls.paint(hall, height)
    whole = Image.fromarray(painted.layers[0].pixels).convert("RGB")
    for layer in painted.layers[1:]:
        whole.paste(nearer := Image.fromarray(layer.pixels), mask=nearer)
        yield
    glow = Image.fromarray(painted.glow).convert("RGB").point(lambda level: round(level * _HALL_GLOW))
    whole = ImageChops.add(whole, glow.resize(whole.size, Image.Resampling.BILINEAR))
    yield
    fade = np.clip(0.5 + (np.arange(width) - width / 2) / _SEAM_PIXELS, 0, 1)
    seam = Image.fromarray(np.tile((255 * fade).astype(np.uint8), (height, 1)))
    left, right = (whole.crop((x, 0, x + width, height)) for x in (0, whole.width - width))
    return Image.composite(right, left, seam)
