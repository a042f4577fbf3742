"""The display face: the logo's lettering, drawn by code."""

import string

import numpy as np
import pytest

from gem_columns.graphics import fonts, text_rendering, texture_specs
from gem_columns.graphics.theme import FontFace, TextFinish
from tests.helpers import drawn_by_code

LATIN = string.ascii_letters + string.digits + "+-–,.:/×!%?"
KOREAN = (
    "연쇄 레벨 업 펑 스테이지 보너스 싹쓸이 승리 패배 무승부 줄 상쇄 신기록 최고 기록 경신 "
    "오늘의 시작 라운드 게임 종료 시간 성공 마법 합계 공격"
)
SYLLABLES = [chr(code) for code in range(ord("가"), ord("힣") + 1)]


def render(text, size=40, finish=TextFinish.PLAIN):
    return text_rendering.render(text, FontFace.DISPLAY, size, finish)


def width(text):
    return text_rendering.width(text, FontFace.DISPLAY, 100)


def inked_rows(text, size=100):
    rows = np.nonzero((render(text, size)[..., 3] > 128).any(axis=1))[0]
    return rows[0], rows[-1]


def test_it_says_what_it_can_draw():
    assert drawn_by_code(LATIN + KOREAN)
    assert not drawn_by_code("café")
    assert not drawn_by_code("\n")


@pytest.mark.parametrize("finish", TextFinish)
def test_drawn_letters_need_no_font(finish, monkeypatch):
    monkeypatch.delattr(fonts, "load")
    monkeypatch.delattr(fonts, "korean")
    assert render("Chain 12! 싹쓸이", 33, finish)[..., 3].max() == 255


def test_every_letter_has_its_own_shape():
    # 23 shares no factor with the numbers of vowels and finals, so the sample meets every jamo.
    letters = {*LATIN, *KOREAN.replace(" ", ""), *SYLLABLES[::23]}
    shapes = {render(letter, 30).tobytes() for letter in letters}
    assert len(shapes) == len(letters)


@pytest.mark.parametrize("size", [15, 60, 220])
@pytest.mark.parametrize("finish", TextFinish)
def test_a_picture_is_the_promised_size_and_nothing_is_cut_off(finish, size):
    for text in ("W,", "Q7", "싹쓸"):
        recipe = texture_specs.text(text, FontFace.DISPLAY, size, finish)
        alpha = recipe.make()[..., 3]
        assert alpha.shape == (recipe.height, recipe.width)
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 60


def test_digits_are_one_width_and_never_kerned():
    assert len({round(width(f"{number:02}"), 6) for number in range(100)}) == 1
    assert width("1,047") == pytest.approx(sum(map(width, "1,047")))


def test_slanting_capitals_are_kerned():
    assert width("AV") < width("A") + width("V") - 5
    assert width("HH") == pytest.approx(2 * width("H"))


def test_capitals_small_capitals_and_digits_share_a_baseline():
    top, baseline = inked_rows("H")
    for letter in set(string.ascii_letters + string.digits) - set("Qq"):
        letter_top, bottom = inked_rows(letter)
        assert abs(bottom - baseline) <= 2, letter
        assert abs(letter_top - top - 15 * letter.islower()) <= 2, letter


def test_hangul_is_centred_on_the_digits():
    assert sum(inked_rows("연쇄")) == pytest.approx(sum(inked_rows("10")), abs=6)


def test_each_finish_has_its_colours():
    plain, gilt, outlined = (render("8", 60, finish).astype(int) for finish in TextFinish)
    face = plain[..., 3] == 255
    assert (plain[..., :3] == 255).all()
    red, green, blue, _ = gilt[face].mean(axis=0)
    assert red > green > blue + 40
    assert outlined[face][:, :3].mean() > 200
    edge = (np.roll(face, 2, axis=1) | np.roll(face, -2, axis=0)) & (plain[..., 3] == 0)
    assert outlined[edge][:, :3].max() < 40
    assert outlined[edge][:, 3].min() > 200


def test_a_missing_letter_comes_from_the_bold_face():
    bold = text_rendering.render("é", FontFace.BOLD, 60, TextFinish.PLAIN)[..., 3] > 128
    borrowed = render("é", 60)[..., 3] > 128
    assert (bold & borrowed).sum() > 0.8 * (bold | borrowed).sum()


def test_a_letter_that_no_font_has_is_a_question_mark():
    assert text_rendering.layout_line("\U0010fffd", FontFace.DISPLAY)[0][0].letter == "?"
    assert render("\U0010fffd")[..., 3].any()


def test_empty_text_is_clear():
    assert not render("", finish=TextFinish.GILT)[..., 3].any()
