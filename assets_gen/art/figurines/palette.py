"""The colour ramps of the stones that figurines are made from."""

from assets_gen.art.gem_cuts import RAMPS, GemCut
from assets_gen.art.pixels import WHITE, Colour, Ramp

RUBY, SAPPHIRE, EMERALD = RAMPS[GemCut.HEART], RAMPS[GemCut.ROUND], RAMPS[GemCut.OCTAGON]
TOPAZ, DIAMOND = RAMPS[GemCut.HEXAGON], RAMPS[GemCut.DIAMOND]

# Each ramp turns in hue as it brightens, as a real stone's fire does. The pale ones go through a rainbow.
AMETHYST: Ramp = ((20, 4, 70), (62, 14, 150), (126, 48, 224), (186, 108, 255), (240, 186, 255), WHITE)
AQUAMARINE: Ramp = ((6, 24, 104), (4, 92, 186), (16, 172, 238), (88, 228, 255), (190, 255, 250), WHITE)
CARNELIAN: Ramp = ((44, 2, 16), (110, 20, 12), (180, 62, 12), (230, 118, 28), (255, 196, 96), (255, 250, 220))
CREAM: Ramp = ((130, 60, 50), (216, 146, 92), (252, 208, 148), (255, 238, 196), (255, 252, 232), WHITE)
FIRE_OPAL: Ramp = ((88, 4, 16), (196, 40, 0), (252, 104, 0), (255, 160, 16), (255, 224, 104), (255, 255, 230))
GARNET: Ramp = ((36, 0, 24), (108, 0, 34), (186, 12, 36), (242, 58, 48), (255, 156, 112), (255, 246, 226))
GILT: Ramp = ((84, 30, 4), (168, 88, 10), (232, 158, 30), (255, 208, 76), (255, 238, 160), (255, 255, 240))
HONEY: Ramp = ((84, 22, 4), (172, 78, 6), (234, 144, 22), (255, 198, 70), (255, 236, 156), (255, 255, 240))
JADE: Ramp = ((0, 20, 60), (0, 78, 112), (0, 158, 156), (16, 222, 184), (156, 255, 214), (248, 255, 244))
ONYX: Ramp = ((6, 2, 12), (18, 8, 32), (30, 14, 48), (42, 22, 66), (64, 40, 98), (130, 104, 176))
PEACH: Ramp = ((140, 40, 50), (226, 108, 80), (255, 170, 120), (255, 210, 164), (255, 240, 208), WHITE)
PERIDOT: Ramp = ((0, 38, 24), (6, 104, 26), (62, 180, 14), (146, 230, 30), (222, 255, 124), (255, 255, 236))
ROSE_QUARTZ: Ramp = ((88, 4, 76), (188, 36, 120), (248, 100, 160), (255, 160, 192), (255, 218, 222), WHITE)
SPINEL: Ramp = ((70, 0, 48), (164, 8, 84), (236, 44, 116), (255, 104, 150), (255, 184, 200), (255, 246, 250))
MOONSTONE: Ramp = (
    (52, 36, 136), (96, 84, 196), (132, 150, 240), (196, 176, 252), (204, 218, 255),
    (238, 224, 255), (228, 248, 255), (255, 250, 255), WHITE,
)  # fmt: skip
OPAL: Ramp = (
    (96, 68, 150), (150, 130, 204), (160, 196, 236), (240, 196, 226), (255, 230, 214),
    (226, 250, 246), (255, 250, 232), WHITE, WHITE,
)  # fmt: skip

INK: Colour = (30, 8, 36)
TONGUE: Colour = (255, 104, 134)
