"""Every screen, in both languages: nothing missing, clipped, overlapping or out of reach."""

import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import numpy as np
import pytest

from gem_columns import i18n
from gem_columns.graphics import fonts, text_rendering
from gem_columns.graphics.sprite_spec import Layer
from gem_columns.graphics.theme import FontFace
from gem_columns.i18n import catalogue, system_language
from gem_columns.storage.settings import HallName, Language
from gem_columns.world.components import ParticlePool, Pulse, Shake
from gem_columns.world.spawning import stop_motion
from tests.helpers import recording
from tests.views.access_checks import access_faults
from tests.views.frame_reader import Frame, contrasts
from tests.views.layout_faults import faults, large_text_faults
from tools.tour import PARTS, resume_game, tour

needs_hangul = pytest.mark.skipif(not fonts.has_korean(), reason="no Korean font is installed")


@pytest.mark.parametrize(
    ("language", "high_contrast"),
    [
        (Language.EN, False),
        pytest.param(Language.KO, False, marks=[needs_hangul, pytest.mark.slow]),
        pytest.param(Language.EN, True, marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize("part", PARTS)
def test_every_screen_is_laid_out_cleanly_and_can_be_read(launch, part, language, high_contrast):
    size = 960, 720
    driver = launch(size, language=language, backdrop=HallName.AUTO, high_contrast=high_contrast)
    found, names = [], tour(driver, part)
    driver.checks_pages = language is Language.EN and not high_contrast  # once is enough, and it is slow
    for name in names:
        stop_motion(driver.app.scene.world)  # effects may pass over the words
        driver.step(0)
        page, frame = driver.view.page, Frame(driver)
        found += [f"{name}: {fault}" for fault in faults(page, size)]
        if not high_contrast:
            found += [f"{name}: {fault}" for fault in (*large_text_faults(driver), *access_faults(driver))]
        for sprite in (sprite for sprite in page.sprites if sprite.texture.maker is text_rendering.render):
            text, _, pixels, _ = sprite.texture.arguments
            if pixels / page.unit * 1080 / driver.view.design_size[1] < 18:
                found.append(f"{name}: too small at 1080p: {text}")
        least = 7 if page.high_contrast else 4.5
        found += [
            f"{name}: contrast {ratio}: {text}" for text, ratio in contrasts(frame, page) if ratio < least
        ]
    assert not found, "\n".join(found)


def test_gems_reach_the_screen_pixel_for_pixel(launch):
    driver = launch((853, 601), reduced_motion=True)
    resume_game(driver, recording(["R....."]))
    sprite = driver.view.grids[0].gem("R", 1, 1)
    shown = np.asarray(driver.picture())[
        sprite.top : sprite.top + sprite.height, sprite.left : sprite.left + sprite.width
    ]
    made = sprite.texture.make()
    opaque = made[..., 3] == 255
    assert opaque.sum() > 100
    assert (shown[opaque] == made[opaque][:, :3]).all()


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_has_no_blinking_shaking_or_flying(launch, calm):
    driver = launch(reduced_motion=calm)
    resume_game(driver, recording(["..B...", "RSETAD"], ["***"], "bomb"))
    world, seen = driver.app.scene.world, set()
    for frame in range(120):
        driver.tap(*["space"] * (frame == 5))
        driver.step()
        seen |= {"blinking"} if world.each(Pulse) else set()
        seen |= {"flying"} if any(sparks.alive for _, sparks in world.each(ParticlePool)) else set()
        seen |= {"flashes"} if len(driver.app.scene.renderer.layers[Layer.ADDITIVE]) else set()
        seen |= {"shaking"} if world.each(Shake) else set()
    assert seen == (set() if calm else {"blinking", "flying", "flashes", "shaking"})


def test_the_catalogues_have_the_same_strings_and_blanks():
    def blanks(language):
        strings = catalogue(language).items()
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None}
            for key, text in strings
            if key[-4:] != "_one"
        }

    assert blanks("en") == blanks("ko")


def test_the_korean_uses_the_games_own_terms():
    text = " ".join(catalogue("ko").values())
    terms = (
        "기둥, 끝없이, 시간제 3분, 반짝 폭탄, 마법 보석, 폭탄 보석, 폭탄 아래, 연쇄, 순서 돌리기, 빨리 내리기"
    )
    assert all(
        term in text for term in f"{terms}, 바로 내리기, 멈춤, 시작 레벨, 레벨 배율, 최고 기록".split(", ")
    )
    assert not re.search("회전|블록", text)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (r"[\d}]판|(한|깬|놓친) 판", "판 is only the board: a game is 게임, a round 라운드, a puzzle 문제"),
        (r"돌\S* (\S+ ?)줄|줄 (공격|상쇄|보내기|없애기)", "줄 is only a line of gems: stone comes in 겹"),
        ("느긋하게|자동 낙하", "no falling is 낙하 없음"),
        ("}번째", "1번째 is not said: use 번, 수째, 행 or 층"),
        ("공격 게이지", "게이지 is only that of the gauge rules: the meter is 공격 막대"),
        ("경기|풍경", "a match is 대전, and a hall 배경"),
        ("세 가지 모드", "the three modes are 기본 세 모드"),
        ("게임 배우기", "the first lesson is 기초 배우기"),
        ("다이아몬드", "the gem is 다이아, as in the original"),
        ("테두리가 (저절로|원하는|한)", "테두리 is a frame or a hint's outline: the highlight is 선택 표시"),
    ],
    ids=["board", "line", "no falling", "ordinals", "gauge", "others", "modes", "lesson", "gem", "scan"],
)
def test_the_korean_has_one_word_for_each_thing(wrong, right):
    assert not [text for text in catalogue("ko").values() if re.search(wrong, text)], right


@needs_hangul
@pytest.mark.parametrize("face", FontFace)
def test_every_letter_of_both_catalogues_has_a_real_glyph(face):
    letters = set("".join([*catalogue("en").values(), *catalogue("ko").values(), "–−×…"])) - {"\n"}
    glyphs = [(letter, text_rendering.layout_line(letter, face)[0][0]) for letter in letters]
    assert [
        letter
        for letter, glyph in glyphs
        if glyph.letter != letter or (glyph.font and not fonts.covers(glyph.font, letter))
    ] == []


def test_without_a_korean_font_the_game_is_in_english_and_says_what_to_install(launch, monkeypatch):
    monkeypatch.setattr(fonts, "korean", lambda bold: None)
    driver = launch(language=Language.KO)
    assert (driver.app.tr.language, driver.app.toasts.queue[0].key) == ("en", "no_korean_font")
    assert all(text.isascii() for text, _ in driver.view.page.texts)


@needs_hangul
def test_the_language_switches_on_the_title_screen(driver):
    driver.click("language")
    assert "게임 시작" in dict(driver.view.page.texts)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
        ({"LANGUAGE": "en:ko", "LANG": "ko_KR"}, "en"),
        ({}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.environ", variables)
    assert system_language.__wrapped__() == language


def test_paging_through_text_for_ever_never_grows_the_atlas(driver):
    atlas = driver.app.scene.renderer.atlas
    side = atlas.width
    driver.nav.ask("ask_hint", {"no": None})
    for page in range(150):
        driver.app.tr = lambda key, page=page: f"{key} on page {page} " * 3
        driver.view.menu.uses += 1
        driver.step()
    assert atlas.width == side


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_file_of_a_catalogue_overwrites_anothers_words(language):
    files = Path(i18n.__file__).with_name(language).glob("*.toml")
    tables = [table for path in files for table in tomllib.loads(path.read_text("utf-8")).items()]
    keys = Counter(f"{section}.{name}" for section, names in tables for name in names)
    assert [key for key, count in keys.items() if count > 1] == []
