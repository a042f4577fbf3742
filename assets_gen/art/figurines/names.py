"""Who the figurines are, and what they can feel."""

from enum import StrEnum, auto


class Animal(StrEnum):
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
    CALM = auto()
    CONFIDENT = auto()
    WORRIED = auto()
    HIT = auto()
    WINNING = auto()
    BEATEN = auto()
