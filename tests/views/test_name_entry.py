import pytest
from pyglet.window import key

CAPS, SHIFT = key.MOD_CAPSLOCK, key.MOD_SHIFT


@pytest.mark.parametrize(
    ("in_hangul", "keys", "name"),
    [
        (True, [(letter, CAPS) for letter in "QHTJR"], "보석"),
        (True, [("r", CAPS | SHIFT), ("H", CAPS), ("C", CAPS)], "꽃"),
        (True, [("R", CAPS | SHIFT), ("H", CAPS), ("C", CAPS)], "꽃"),
        (True, [("R", SHIFT), ("h", 0), ("c", 0)], "꽃"),
        (False, [("K", CAPS), ("o", CAPS | SHIFT)], "Ko"),
    ],
    ids=["Caps Lock", "and Shift", "and Shift on a Mac", "Shift", "Latin letters"],
)
def test_caps_lock_changes_latin_letters_and_not_hangul(driver, in_hangul, keys, name):
    driver.nav.name_entry()
    driver.view.in_hangul = in_hangul
    driver.step()
    for letter, modifiers in keys:
        driver.press(letter, modifiers)
        driver.send("on_text", letter)
    assert driver.view.name == name
