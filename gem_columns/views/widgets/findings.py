"""The editor's panel that says whether the draft can be solved."""

from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Box, Canvas, PlateStyle
from gem_columns.graphics.theme import MUTED, SMALL, Colour
from gem_columns.locale import Words
from gem_columns.rules import board as boards
from gem_columns.session.editing import Findings


def panel(canvas: Canvas, words: Words, area: Box, findings: Findings) -> None:
    verdict, tint, notes = _in_words(words, findings)
    if boards.triples(findings.draft.board):
        notes.append(words("editor.lines"))
    canvas.panel(area, PlateStyle.BOX)
    canvas.text(verdict, area.x, area.top + 34, theme.BUTTON, tint, room=area.width - 24)
    canvas.paragraph("\n".join(notes), Box(area.left + 14, area.top + 64, area.width - 28, 0), SMALL)


def _in_words(words: Words, findings: Findings) -> tuple[str, Colour, list[str]]:
    draft, ways, counting = findings
    if draft.flaw:
        return words("editor.flawed"), theme.AMBER, [words(f"editor.{draft.flaw}")]
    if ways.found:
        count, given = "editor.ways" if ways.complete else "editor.ways_or_more", len(draft.pieces)
        spare = words(
            "editor.spare" if ways.shortest < given else "editor.no_spare", n=ways.shortest, all=given
        )
        return words(count, n=ways.found), theme.GREEN, [spare, *[words("editor.counting")] * counting]
    if counting:
        return words("puzzle.thinking"), MUTED, []
    if not ways.complete:
        return words("editor.too_deep"), theme.AMBER, [words("editor.too_deep_text")]
    if not any(draft.board):
        return words("editor.flawed"), MUTED, [words("editor.begin")]
    return words("editor.unsolvable"), theme.ROSE, [words("editor.unsolvable_text")]
