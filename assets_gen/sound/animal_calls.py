"""The calls of the thirteen animals: a greeting, a sound of pleasure and a cry of hurt each."""

from enum import Enum, auto
from typing import NamedTuple

from assets_gen.sound.effect_parts import note, note_run, shards
from assets_gen.sound.envelopes import SwellEnvelope
from assets_gen.sound.formant_synthesis import VoicedSyllable, VoiceQuality
from assets_gen.sound.instruments import GLASS
from assets_gen.sound.mixing import SoundEffect, TimedSound
from assets_gen.sound.sampler import Noise


class CallKind(Enum):
    """Which of an animal's three calls is meant."""

    GREETING = auto()
    PLEASED = auto()
    HURT = auto()


class _AnimalVoice(NamedTuple):
    """An animal's voice and its three phrases.

    A phrase is syllables between commas. A syllable is its start, its length, its vowels and its pitches.

    The vowel "s" is a hiss, whose two pitches are the edges of its band.
    """

    quality: VoiceQuality
    greeting: str
    pleased: str
    hurt: str
    decibels: float = 0  # the ear is keenest on high sounds, so they are turned down


ANIMALS = {
    "pig": _AnimalVoice(
        VoiceQuality(formant_scale=1.15, breath=0.16, rasp=0.8, tremor=0.5, tremor_hertz=38, release=0.3),
        "0 .19 ooim 120 170 250 190, .26 .22 ooim 115 165 260 180",
        "0 .11 oi 150 230, .15 .11 oi 170 260, .3 .26 oeii 220 420 560 600",
        "0 .42 ueiie 500 1050 1180 1000 620",
    ),
    "dog": _AnimalVoice(
        VoiceQuality(formant_scale=1.1, breath=0.24, rasp=0.45, attack=0.1, release=0.7),
        "0 .15 uaou 300 520 400 230, .23 .17 uaou 310 540 400 220",
        "0 .1 uao 440 680 480, .15 .1 uao 470 720 500, .31 .34 uaoou 420 640 740 760 700",
        "0 .13 iae 900 1350 900, .18 .26 iaeu 850 1200 900 620",
    ),
    "rooster": _AnimalVoice(
        VoiceQuality(formant_scale=1.75, breath=0.08, rasp=0.3, attack=0.1, release=0.25),
        "0 .1 oa 480 590, .13 .09 ei 640 740, .25 .1 oa 620 700, .38 .5 aaoou 700 880 880 860 820 600",
        "0 .06 oa 380 460, .12 .06 oa 390 470, .24 .06 oa 400 500, .36 .28 oaae 480 860 940 880",
        "0 .07 oa 520 700, .1 .28 aeao 1050 1150 900 560",
    ),
    "monkey": _AnimalVoice(
        VoiceQuality(formant_scale=1.45, breath=0.14, rasp=0.15, attack=0.25),
        "0 .12 uu 330 520, .16 .12 uu 350 560, .33 .13 aa 700 1100 900, .5 .15 aa 740 1180 900",
        "0 .1 uu 400 620, .13 .07 ei 1000 1400, .22 .07 ei 1100 1500, .31 .07 ei 1200 1600,"
        ".4 .07 ei 1250 1700, .49 .13 ei 1300 1800 1500",
        "0 .2 iia 1300 1900 1500, .23 .16 ia 1500 1300 800",
    ),
    "sheep": _AnimalVoice(
        VoiceQuality(formant_scale=1.2, rasp=0.15, tremor=0.75, tremor_hertz=11, attack=0.08, release=0.3),
        "0 .7 meeeeaea 270 335 330 325 315 290",
        "0 .2 mee 320 380, .25 .48 meeeee 350 430 445 450",
        "0 .42 meeaa 460 520 430 300",
    ),
    "horse": _AnimalVoice(
        VoiceQuality(formant_scale=1.25, breath=0.16, rasp=0.25, tremor=0.95, tremor_hertz=14, attack=0.08),
        "0 .68 iieeeao 700 1250 1150 950 720 520 380, .68 .18 ou 110 80",
        "0 .2 ie 600 1100, .22 .56 iieea 1100 1480 1350 1050 760",
        "0 .36 iea 1350 1100 560, .37 .14 ou 120 85",
    ),
    "snake": _AnimalVoice(
        VoiceQuality(attack=0.35, release=0.45),
        "0 .66 s 4200 8500",
        "0 .12 s 3000 6000, .16 .12 s 4200 8500, .32 .4 s 5500 9500",
        "0 .1 s 5500 9500, .06 .28 s 1800 4200",
        decibels=-3,
    ),
    "dragon": _AnimalVoice(
        VoiceQuality(formant_scale=0.95, breath=0.3, rasp=0.7, tremor=0.2, tremor_hertz=23, attack=0.2),
        "0 .88 uoaaaou 90 170 235 247 220 150 90",
        "0 .22 uoa 110 165 150, .26 .6 oaaeo 140 250 294 294 220",
        "0 .55 eaaou 330 370 260 150 80",
    ),
    "rabbit": _AnimalVoice(
        VoiceQuality(formant_scale=0.85, breath=0.02, attack=0.25),
        "0 .1 ui 900 1480, .16 .14 ui 950 1560 1480",
        "0 .07 ui 880 1175, .09 .07 ui 1100 1480, .18 .07 ui 1300 1760, .28 .16 uii 1400 2000 1975",
        "0 .28 iiu 1750 1850 1300 850",
        decibels=-2,
    ),
    "tiger": _AnimalVoice(
        VoiceQuality(formant_scale=0.85, breath=0.3, rasp=1, tremor=0.7, tremor_hertz=29, release=0.5),
        "0 .18 mo 85 105, .17 .6 oaaoum 110 175 160 120 90 70",
        "0 .34 moo 70 88 80, .38 .44 moao 76 104 125 100",
        "0 .4 eaou 230 260 160 95",
    ),
    "ox": _AnimalVoice(
        VoiceQuality(formant_scale=1.05, breath=0.02, rasp=0.1, attack=0.2, release=0.3),
        "0 .86 mmuooouu 100 118 147 150 146 138 108",
        "0 .22 mu 120 147, .27 .52 muooo 130 165 188 196",
        "0 .46 moaou 190 225 170 98",
    ),
    "rat": _AnimalVoice(
        VoiceQuality(formant_scale=1.1, breath=0.03, rasp=0.12, attack=0.2),
        "0 .07 ii 2300 3100 2700, .12 .07 ii 2300 3100 2700, .24 .11 ii 2200 3200 2500",
        "0 .05 ii 2700 3100, .08 .05 ii 2550 2950, .16 .05 ii 2400 2800, .24 .05 ii 2250 2650,"
        ".34 .15 ii 2100 2700 3300",
        "0 .27 iie 2900 3400 2900 1900",
        decibels=-3,
    ),
    "cat": _AnimalVoice(
        VoiceQuality(formant_scale=1.6, breath=0.03, attack=0.18),
        "0 .62 mieaaou 520 700 790 760 660 500",
        "0 .12 mu 400 480, .15 .36 mieaa 520 640 800 930",
        "0 .42 ieaaou 800 1080 980 720 480",
    ),
}

# A peak says little about loudness. A cry of hurt is shorter than the others, and is heard in play.
_ENERGY, _HURT_ENERGY = 0.0011, 0.0006


def _syllable(quality: VoiceQuality, text: str) -> TimedSound:
    start, length, vowels, *pitches = text.split()
    hertz = tuple(map(float, pitches))
    if vowels == "s":
        hiss = Noise(hertz[0], hertz[1], float(length), SwellEnvelope(quality.attack, quality.release))
        return TimedSound(hiss, float(start))
    return TimedSound(VoicedSyllable(quality, float(length), hertz, vowels), float(start))


def call(animal: str, voice: CallKind) -> SoundEffect:
    """Return an animal's cry, with the ring of the stone that it is cut from.

    The ring rises if the animal is pleased, and chips if it is hurt.
    """
    quality, greeting, pleased, hurt, decibels = ANIMALS[animal]
    phrase, ring = {
        CallKind.GREETING: (greeting, note_run(GLASS, "A6 E7", gap=0.06, length=0.24, level=0.2)),
        CallKind.PLEASED: (pleased, note_run(GLASS, "D6 F#6 A6 D7", gap=0.06, length=0.22, level=0.2)),
        CallKind.HURT: (hurt, [note(GLASS, "B6", 0.2, level=0.22, bend=-3), *shards(4, 0.18, 0.16, seed=26)]),
    }[voice]
    cries = [_syllable(quality, text) for text in phrase.split(",")]
    energy = (_HURT_ENERGY if voice is CallKind.HURT else _ENERGY) * 10 ** (decibels / 10)
    return SoundEffect([*cries, *ring], peak=0.28, wetness=0.2, energy=energy)
