"""Short games with known chains."""

from tests.helpers import document

_TALL_PILE = "..E.S. ..E.A. ..S.R. ..TTR. ..REE. ..RRS. .SEDDR .SSTSR .EARSD TDDEDR EADSTE AERTET"
TEN = document(_TALL_PILE.split(), ["SAD"], moves=[[1, 0]])
# The first piece clears nothing, the second one line, and the third a chain of two.
MIXED = document(["RR....", "ETS.DD"], ["ETA", "TAD", "SSR"], moves=[[6, 0], [4, 0], [3, 0]])
