"""The musicians who play both the menus' tune and the plain one. Each hall has a band of its own."""

from assets_gen.sound import instruments
from assets_gen.sound.score import Musician

MUSIC_BOX = Musician(instruments.MUSIC_BOX, level=0.175, pan=0.1, ring=1.7)
CELESTA = Musician(instruments.CELESTA, level=0.16, pan=0.1, ring=1.3)
DESCANT = Musician(instruments.MUSIC_BOX, level=0.06, pan=0.55, ring=1.7)
SOLO_HARP = Musician(instruments.HARP, level=0.185, pan=-0.15, ring=1.7)
HARP = Musician(instruments.HARP, level=0.075, pan=-0.45, ring=1.0)
LONG_BASS = Musician(instruments.BASS, level=0.135, pan=0, ring=2.1)
