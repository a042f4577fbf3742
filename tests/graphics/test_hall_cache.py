"""The cache of painted halls gives back what was painted, and nothing that befalls it does any harm."""

import os
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pytest

from assets_gen.art import halls
from assets_gen.art.halls.steps import at_once
from gem_columns.graphics import hall_cache
from gem_columns.graphics.hall_cache import HallCache
from gem_columns.storage.data_folder import default_cache_folder


@cache
def painted(paint=halls.paint):
    return at_once(paint("night_sky", 240))


@pytest.fixture(autouse=True)
def paintings(monkeypatch):
    """The halls that have been painted. Each is the same small picture."""
    asked = []

    def paint(name, height):
        asked.append((name, height))
        yield
        return painted()

    monkeypatch.setattr(halls, "paint", paint)
    return asked


def load(folder, hall="night_sky", height=240):
    """Load a hall as a new launch would, check the picture, and wait until it is stored."""
    image = HallCache(folder).load(hall, height).result()
    np.testing.assert_equal(image, painted())
    for thread in threading.enumerate():
        if thread.name == "hall cache":
            thread.join()
    return image


def test_a_hall_is_painted_once_for_each_size(tmp_path, paintings):
    wanted = [("night_sky", 240), ("forge", 240), ("forge", 241)]
    images = [load(tmp_path / "new", *hall) for hall in wanted * 2]
    assert paintings == wanted
    assert repr(images[-1].particles) == repr(painted().particles)


def test_a_change_of_version_or_of_the_painting_code_paints_again(tmp_path, paintings, monkeypatch):
    (source := tmp_path / "art" / "halls" / "forge.py").parent.mkdir(parents=True)
    monkeypatch.setattr(hall_cache.art, "__file__", str(tmp_path / "art" / "__init__.py"))
    counts = []
    for code, version in (("RED = 1", "2"), ("RED = 1", "2"), ("RED = 2", "2"), ("RED = 2", "3")):
        source.write_text(code)
        monkeypatch.setattr(hall_cache, "__version__", version)
        load(tmp_path / "cache")
        counts.append(len(paintings))
    assert counts == [1, 1, 2, 3]

    running = HallCache(tmp_path / "other")
    source.write_text("RED = 3")
    running.write("forge", 240, painted())
    assert running.read("forge", 240) is None


def test_a_bundle_paints_again_when_its_program_is_replaced(tmp_path, paintings, monkeypatch):
    monkeypatch.setattr(hall_cache.art, "__file__", str(tmp_path / "no source" / "__init__.pyc"))
    monkeypatch.setattr("sys.executable", str(program := tmp_path / "program"))
    for build in ("first", "the second"):
        program.write_text(build)
        load(tmp_path)
        load(tmp_path)
    assert len(paintings) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: zlib.compress(b"\0\0\0\2[]"),
        lambda data: zlib.compress(zlib.decompress(data)[:-1]),
        lambda data: zlib.compress(zlib.decompress(data).replace(b"night_sky", b"other_sky", 1)),
    ],
    ids=["empty", "cut short", "a wrong bit", "other data", "too few pixels", "another hall's"],
)
def test_a_damaged_file_is_replaced(tmp_path, paintings, damage):
    load(tmp_path)
    (path,) = tmp_path.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    load(tmp_path)
    load(tmp_path)
    assert len(paintings) == 2


def test_with_no_folder_or_one_that_cannot_be_written_the_hall_is_painted(tmp_path, paintings):
    (tmp_path / "a file").touch()
    for folder in (None, tmp_path / "a file" / "cache") * 2:
        load(folder)
    assert len(paintings) == 4


def test_a_file_that_never_answers_is_not_waited_for(tmp_path, monkeypatch):
    answer = threading.Event()
    monkeypatch.setattr(hall_cache, "_READ_TIMEOUT_SECONDS", 0.01)
    monkeypatch.setattr(hall_cache, "_read", lambda _: answer.wait(20) and b"")
    job = HallCache(None).load("forge", 240)
    with ThreadPoolExecutor() as pool:
        try:
            assert pool.submit(job.result).result(10) is painted()
        finally:
            answer.set()


def test_copies_that_write_at_once_leave_one_whole_file(tmp_path):
    def write_and_read(copy):
        copy.write("forge", 240, painted())
        return copy.read("forge", 240)

    with ThreadPoolExecutor(4) as pool:
        images = list(pool.map(write_and_read, [HallCache(tmp_path) for _ in range(4)]))
    for image in filter(None, images):  # Windows may refuse a read while the file is being replaced
        np.testing.assert_equal(image, painted())
    assert (len(list(tmp_path.iterdir())), HallCache(tmp_path).read("forge", 240) is not None) == (1, True)


def test_the_least_recently_used_halls_go_when_it_is_full_and_other_files_stay(tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("mine")
    for age, hall in enumerate(("forge", "desert")):
        load(tmp_path, hall)
        os.utime(path := next(tmp_path.glob(f"{hall}*")), (age, age))
    monkeypatch.setattr(hall_cache, "MAX_BYTES", 2.5 * path.stat().st_size)
    load(tmp_path, "forge")
    load(tmp_path, "bamboo")
    assert sorted(path.name.split("-")[0] for path in tmp_path.iterdir()) == ["bamboo", "forge", "notes.txt"]


def test_a_chosen_data_folder_holds_the_cache_too(tmp_path, monkeypatch):
    monkeypatch.setenv("GEM_COLUMNS_HOME", str(tmp_path))
    assert default_cache_folder() == tmp_path / "cache"
    monkeypatch.delenv("GEM_COLUMNS_HOME")
    assert "cache" in str(default_cache_folder()).lower() and tmp_path not in default_cache_folder().parents
