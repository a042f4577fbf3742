"""Composes Hangul syllables from single letters (jamo), as a two-set (두벌식) keyboard does."""

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_JOINED = {
    **{"ㅗㅏ": "ㅘ", "ㅗㅐ": "ㅙ", "ㅗㅣ": "ㅚ", "ㅜㅓ": "ㅝ", "ㅜㅔ": "ㅞ", "ㅜㅣ": "ㅟ", "ㅡㅣ": "ㅢ"},
    **{"ㄱㅅ": "ㄳ", "ㄴㅈ": "ㄵ", "ㄴㅎ": "ㄶ", "ㅂㅅ": "ㅄ", "ㄹㄱ": "ㄺ", "ㄹㅁ": "ㄻ"},
    **{"ㄹㅂ": "ㄼ", "ㄹㅅ": "ㄽ", "ㄹㅌ": "ㄾ", "ㄹㅍ": "ㄿ", "ㄹㅎ": "ㅀ"},
}
_KEYS = dict(
    zip("qwertyuiopasdfghjklzxcvbnm", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", strict=True)
)
_KEYS |= dict(zip("QWERTOP", "ㅃㅉㄸㄲㅆㅒㅖ", strict=True))


def jamo_for(letter: str) -> str:
    """Return the jamo on the key that types this Latin letter. Anything else stays as it is."""
    return _KEYS.get(letter) or _KEYS.get(letter.lower(), letter)


def is_jamo(letter: str) -> bool:
    return letter in INITIALS or letter in VOWELS


def compose(jamo: str) -> str:
    """Return the text that these jamo make when they are typed one after another."""
    text, rest = "", jamo
    while rest:
        initial = rest[0] if rest[0] in INITIALS else ""
        vowel, after = _take(rest[len(initial) :], VOWELS)
        if not (initial and vowel):
            text, rest = text + (initial or vowel), after
            continue
        # The last consonant before a vowel begins the next syllable.
        next_vowel = next((index for index, letter in enumerate(after) if letter in VOWELS), len(after) + 1)
        closing = after[: max(0, next_vowel - 1)]
        final, unused = _take(closing, _FINALS)
        opening = INITIALS.index(initial) * len(VOWELS) + VOWELS.index(vowel)
        number = opening * len(_FINALS) + _FINALS.index(final)
        text, rest = text + chr(ord("가") + number), unused + after[len(closing) :]
    return text


def _take(jamo: str, wanted: str | tuple[str, ...]) -> tuple[str, str]:
    """Split one wanted letter off the front, joined from two if it can be, and return it with the rest."""
    if (joined := _JOINED.get(jamo[:2])) and joined in wanted:
        return joined, jamo[2:]
    return (jamo[0], jamo[1:]) if jamo and jamo[0] in wanted else ("", jamo)
