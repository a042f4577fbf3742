"""The uses of private parts of arcade and pyglet.

Those in `audio_output`, `macos` and `windows` are tested in the files of those names beside this one, and
those in `gamepads` and `macos_hid` in `test_pads_on_*`. Those that need X11, and the taking of dropped files,
are tested in `tests/e2e`.
"""

import ast
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from pyglet.image.atlas import Allocator, AllocatorException

import gem_columns
from gem_columns.graphics.atlas_packing import SkylineAllocator

ROOT = Path(gem_columns.__file__).parents[1]
OURS = {"_replace", "_asdict", "_fields"}  # a named tuple's


def test_both_libraries_are_pinned_to_what_is_being_tested():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert {f"{name}=={version(name)}" for name in ("arcade", "pyglet")} <= set(wanted)


def test_no_other_module_that_uses_the_libraries_reaches_into_another_object():
    found = set()
    for path in [*ROOT.glob("gem_columns/**/*.py"), *ROOT.glob("assets_gen/**/*.py")]:
        text = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(text)) if "arcade" in text or "pyglet" in text else ():
            private = isinstance(node, ast.Attribute) and node.attr[0] == "_" and node.attr[-1] != "_"
            if private and node.attr not in OURS and ast.unparse(node.value) != "self":
                found.add(path.parent.name)
    assert found == {"pyglet_patches"}


def test_a_frame_among_lines_of_text_fills_pyglets_allocator_and_not_ours():
    def fits(allocator):
        try:
            return [(allocator.alloc(*size), size) for size in [(328, 615), *[(200, 26)] * 30] * 4]
        except AllocatorException:
            return None

    assert fits(Allocator(2048, 2048)) is None
    boxes = [(x, y, x + width, y + height) for (x, y), (width, height) in fits(SkylineAllocator(2048, 2048))]
    assert max(max(box) for box in boxes) <= 2048
    assert all(
        a is b or a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1] for a in boxes for b in boxes
    )


@pytest.mark.parametrize("size", [(65, 1), (1, 65)])
def test_what_cannot_fit_is_refused_as_arcade_expects(size):
    with pytest.raises(AllocatorException):
        SkylineAllocator(64, 64).alloc(*size)
