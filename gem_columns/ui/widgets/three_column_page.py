"""This page moves the focus within three columns: a well, and the controls on each side of it."""

from gem_columns.controls.actions import MenuAction
from gem_columns.ui.page import MenuItem
from gem_columns.ui.wells.page import WellPage


class ThreeColumnPage(WellPage):
    """A page on which up and down keep the focus in its column.

    On a plain page they would stray to a cell of the well, since one is always near.
    """

    def neighbour(self, item: MenuItem, direction: MenuAction) -> MenuItem:
        well = self.places.well_box(0)

        def column_of(other: MenuItem) -> int:
            """Return 0 for an item left of the well, 1 for one inside it, and 2 for one to its right."""
            return (other.box.x > well.left) + (other.box.x > well.right)

        here, column = item.box, column_of(item)
        sign = -1 if direction in (MenuAction.LEFT, MenuAction.UP) else 1
        others = [other for other in self.items if other.focusable and other.name != item.name]
        same_column = [other for other in others if column_of(other) == column]
        if direction in (MenuAction.UP, MenuAction.DOWN):

            def cost(other: MenuItem) -> tuple[bool, float]:
                ahead = sign * (other.box.y - here.y)
                return ahead < 0, ahead + abs(other.box.x - here.x) / 20

            return min((other for other in same_column if not _same_row(item, other)), key=cost, default=item)
        in_row = [
            other for other in same_column if _same_row(item, other) and sign * (other.box.x - here.x) > 0
        ]
        # A key held down must not slide onto a stepper, and start to change its value.
        in_use = sorted({column, *map(column_of, others)})  # a tall window has no left one
        onward = in_use[(in_use.index(column) + sign) % len(in_use)]
        next_column = [other for other in others if column_of(other) == onward and not other.adjust]
        return min(
            in_row or next_column,
            key=lambda other: abs(other.box.y - here.y) + sign * other.box.x,
            default=item,
        )


def _same_row(item: MenuItem, other: MenuItem) -> bool:
    return abs(other.box.y - item.box.y) < max(other.box.height, item.box.height) / 2
