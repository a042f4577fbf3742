"""The animals that have a figurine, and the feelings that each can show."""

from enum import StrEnum, auto


class Animal(StrEnum):
    """The twelve animals of the zodiac, and the cat."""

    PIG = auto()
    DOG = auto()
    ROOSTER = auto()
    MONKEY = auto()
    SHEEP = auto()
    HORSE = auto()
    SNAKE = auto()
    DRAGON = auto()
    RABBIT = auto()
    TIGER = auto()
    OX = auto()
    RAT = auto()
    CAT = auto()


class Feeling(StrEnum):
    """The emotions that a figurine can show, each with its own pose and face."""

    CALM = auto()
    CONFIDENT = auto()
    WORRIED = auto()
    HIT = auto()
    WINNING = auto()
    BEATEN = auto()
