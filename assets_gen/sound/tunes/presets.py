"""The instrument presets that the menus' tune and the plain one share. Each hall's tune has its own."""

from assets_gen.sound import instruments
from assets_gen.sound.arrangement import InstrumentPreset

MUSIC_BOX = InstrumentPreset(instruments.MUSIC_BOX, level=0.175, pan=0.1, ring=1.7)
CELESTA = InstrumentPreset(instruments.CELESTA, level=0.16, pan=0.1, ring=1.3)
DESCANT = InstrumentPreset(instruments.MUSIC_BOX, level=0.06, pan=0.55, ring=1.7)
SOLO_HARP = InstrumentPreset(instruments.HARP, level=0.185, pan=-0.15, ring=1.7)
HARP = InstrumentPreset(instruments.HARP, level=0.075, pan=-0.45, ring=1.0)
LONG_BASS = InstrumentPreset(instruments.BASS, level=0.135, pan=0, ring=2.1)
