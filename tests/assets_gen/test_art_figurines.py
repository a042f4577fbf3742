import itertools
import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from assets_gen import art
from assets_gen.art import Animal, Feeling
from gem_columns.graphics import texture_specs
from tools.figurines import contact_sheet

SIZE = 64


@cache
def figurine(animal, feeling=Feeling.CALM, size=SIZE):
    return art.figurine(animal, feeling, size)


def solid(picture):
    return picture[..., 3] > 200


def overlap(a, b):
    return (a & b).sum() / (a | b).sum()


def on_black(picture):
    return picture[..., :3] * (picture[..., 3:] / 255)


@pytest.mark.parametrize("animal", Animal)
def test_a_figurine_stands_on_the_bottom_edge_and_touches_no_other(animal):
    for feeling in Feeling:
        picture = figurine(animal, feeling)
        assert (picture.shape, picture.dtype) == ((SIZE, SIZE, 4), np.uint8)
        alpha = picture[..., 3]
        assert alpha[-1].max() > 200
        assert max(alpha[0].max(), alpha[:, 0].max(), alpha[:, -1].max()) < 32, feeling
        assert 0.3 < solid(picture).mean() < 0.7


@pytest.mark.parametrize("animal", Animal)
def test_each_feeling_changes_much_of_the_picture(animal):
    for a, b in itertools.combinations(Feeling, 2):
        change = np.abs(on_black(figurine(animal, a)) - on_black(figurine(animal, b))).max(axis=2)
        assert (change > 60).mean() > 0.08, (a, b)


def test_no_two_animals_have_one_silhouette():
    for a, b in itertools.combinations(Animal, 2):
        assert overlap(solid(figurine(a)), solid(figurine(b))) < 0.85, (a, b)


@pytest.mark.parametrize("animal", Animal)
def test_a_beaten_figurine_is_lower_and_duller_than_a_winning_one(animal):
    winning, beaten = figurine(animal, Feeling.WINNING), figurine(animal, Feeling.BEATEN)
    assert solid(beaten)[: SIZE // 4].sum() < solid(winning)[: SIZE // 4].sum()
    assert beaten[solid(beaten)][:, :3].mean() < 0.92 * winning[solid(winning)][:, :3].mean()


@pytest.mark.parametrize("size", [40, 170, 341])
def test_a_figurine_is_the_same_shape_at_any_size(size):
    picture = figurine(Animal.DRAGON, size=size)
    assert picture.shape == (size, size, 4)
    assert (picture[..., 3] > 160).mean() == pytest.approx(
        (figurine(Animal.DRAGON)[..., 3] > 160).mean(), abs=0.1
    )


def test_a_figurine_is_always_the_same():
    assert np.array_equal(art.figurine(Animal.OX, Feeling.HIT, SIZE), figurine(Animal.OX, Feeling.HIT))


def test_the_launch_imports_no_animal():
    code = "import sys, assets_gen.art; print(*(name for name in sys.modules if '.figurines.' in name))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert loaded.split() == ["assets_gen.art.figurines.enums"]


def test_the_recipes_take_plain_names_and_refuse_unknown_ones():
    assert texture_specs.figurine("rat", "hit", SIZE) == texture_specs.figurine(Animal.RAT, Feeling.HIT, SIZE)
    for recipe in (
        texture_specs.figurine("rat", "hit", 30),
        texture_specs.medal(2, 22),
        texture_specs.star(16),
    ):
        assert recipe.make().shape == (recipe.height, recipe.width, 4)
    with pytest.raises(ValueError, match="unicorn"):
        texture_specs.figurine("unicorn", "calm", SIZE)
    with pytest.raises(ValueError, match="1, 2 or 3"):
        art.medal(0, 22)


def test_the_contact_sheet_has_a_column_for_each_feeling():
    sheet, last = np.asarray(contact_sheet([Animal.CAT], SIZE)), figurine(Animal.CAT, Feeling.BEATEN)
    opaque = last[..., 3] == 255
    assert np.array_equal(sheet[:, -SIZE:][opaque], last[opaque])


@pytest.mark.parametrize("size", [22, 96])
def test_medals_differ_in_shape_and_in_colour(size):
    medals = [art.medal(tier, size) for tier in (1, 2, 3)]
    for a, b in itertools.combinations(medals, 2):
        assert overlap(solid(a), solid(b)) < 0.94
        colour_a, colour_b = (m[size // 2 :][solid(m)[size // 2 :]][:, :3].mean(axis=0) for m in (a, b))
        assert np.abs(colour_a - colour_b).max() > 40


@pytest.mark.parametrize("size", [16, 96])
def test_a_star_is_golden_and_has_five_points(size):
    star = art.star(size)
    red, green, blue = star[solid(star)][:, :3].mean(axis=0)
    assert red > green > 1.5 * blue
    angles = np.radians(np.arange(0, 360, 36))
    rows, columns = size * (0.54 - 0.33 * np.cos(angles)), size * (0.5 + 0.33 * np.sin(angles))
    assert (star[rows.astype(int), columns.astype(int), 0] > 100).tolist() == [True, False] * 5
