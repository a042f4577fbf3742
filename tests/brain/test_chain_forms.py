import pytest

from gem_columns.brain.chain_forms import ChainForm, chain_forms
from gem_columns.i18n import catalogue
from gem_columns.rules import board as boards
from gem_columns.rules.board import MAGIC
from gem_columns.rules.resolver import resolve

# Each is a board's rows, a piece and its column. The rubies go first, and then the sapphires.
EXAMPLES = {
    ChainForm.UPRIGHT_UPRIGHT: ("R..... R..... S..... S.....", "TSR", 1),
    ChainForm.UPRIGHT_LEVEL: ("R..... RSS...", "TSR", 1),
    ChainForm.UPRIGHT_DIAGONAL: ("..S... RSE... RTA...", "DSR", 1),
    ChainForm.LEVEL_UPRIGHT: ("S..... S..... RR.... SE....", "DRT", 3),
    ChainForm.LEVEL_LEVEL: ("..S... SSRR..", "DTR", 5),
    ChainForm.LEVEL_DIAGONAL: ("..S... ..E... .ST... SARR..", "DTR", 5),
    ChainForm.DIAGONAL_UPRIGHT: (".S.... .S.... .R.... RS....", "RDT", 3),
    ChainForm.DIAGONAL_LEVEL: ("..SR.. SSRE..", "RDT", 5),
    ChainForm.DIAGONAL_PARALLEL: ("..S... ..E... .STR.. SARE..", "RDT", 5),
    ChainForm.DIAGONAL_OPPOSITE: ("S..... ESSR.. TARE..", "RDT", 5),
}


def forms_of(rows, piece, column):
    return chain_forms(resolve(boards.from_rows(rows.split()), piece, column))


@pytest.mark.parametrize("form", ChainForm)
def test_each_form_is_told_from_the_others_either_way_round(form):
    rows, piece, column = EXAMPLES[form]
    assert forms_of(rows, piece, column) == (form,)
    assert forms_of(" ".join(row[::-1] for row in rows.split()), piece, 7 - column) == (form,)


def test_of_two_lines_in_a_step_the_one_that_drops_the_next_counts():
    # The ruby also completes an upright line, which drops nothing into place.
    assert forms_of("..S... SSRR..", "RRR", 5) == (ChainForm.LEVEL_LEVEL,)


def test_a_line_alone_and_the_link_after_magic_have_no_form():
    assert forms_of("RR....", "DTR", 3) == forms_of("..S... SSR..R", MAGIC, 6) == ()


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_form_has_a_name_of_its_own(language):
    assert len({catalogue(language)[f"form.{form}"] for form in ChainForm}) == len(ChainForm)
