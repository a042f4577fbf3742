"""After a stage: its stars, what they have opened, and where to go next."""

from collections.abc import Hashable
from functools import partial
from typing import Protocol

from gem_columns.audio import Cue
from gem_columns.controls.actions import Action, Control
from gem_columns.controls.guard import PressGuard
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.pictures import Animal, Feeling
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, IVORY, MUTED
from gem_columns.progress.journey import Journey, stars_of
from gem_columns.rules.match import tally_of
from gem_columns.rules.tally import Target
from gem_columns.session.session import Session
from gem_columns.storage import stages
from gem_columns.storage.archive import Archive
from gem_columns.storage.stages import Stage
from gem_columns.views.screen import Screen
from gem_columns.views.ui import Ui
from gem_columns.views.widgets import targets
from gem_columns.views.widgets.names import animal_of, ending_text, stage_name
from gem_columns.views.widgets.page import Page
from gem_columns.views.widgets.rows import Button, LookingBack, button_row, looking_back
from gem_columns.views.widgets.speech import speech
from gem_columns.world.effects.ornaments import flare, shower

_STAR_EVERY_SECONDS = 0.4
_LEFT, _WIDTH = -90, 490


class Exits(LookingBack, Protocol):
    def map(self, at: Stage | None = None) -> None: ...
    def briefing(self, stage: Stage) -> None: ...
    def retry(self, stage: Stage) -> None: ...
    def finale(self) -> None: ...


class VerdictView(Screen):
    hall = None

    def __init__(
        self, ui: Ui, go: Exits, stage: Stage, session: Session, archive: Archive, before: Journey
    ) -> None:
        super().__init__(ui, partial(go.map, stage))
        self._go, self.stage, self.session, self._archive, self._before = go, stage, session, archive, before
        self.stars = stars_of(stage, session.match)
        self.lit = 0  # of the stars, which come one by one
        self._age = 0.0
        self.guard = PressGuard()

    def watch(self) -> Hashable:
        return self._archive.summary, self.lit

    def update(self, dt: float) -> None:
        self._age += dt
        if self.lit < len(self.stars) and self._age > (self.lit + 1) * _STAR_EVERY_SECONDS:
            self.lit += 1
            if self.stars[self.lit - 1]:
                self.ui.audio.play(Cue.STAR, sum(self.stars[: self.lit]))
                flare(self.ui.scene.world, self.page, _LEFT + 26, _star_y(self.lit - 1))
            if self.lit == len(self.stars) and all(self.stars):
                shower(self.ui.scene.world, self.page)

    def compose(self, page: Page) -> None:
        words, won, animal = self.ui.words, self.stars[0], animal_of(self.stage.rival)
        journey = Journey(self._archive.summary)
        self.card(page, words("journey.won" if won else "journey.lost"))
        page.text(f"{self.stage.number}. {stage_name(words, self.stage)}", -260, 140, BUTTON, GOLD, room=310)
        if animal:
            page.figurine(animal, Feeling.BEATEN if won else Feeling.WINNING, -260, 320, 300)
            speech(page, words(f"{animal}.{'beaten' if won else 'gloat'}"), Box(_LEFT, 122, _WIDTH, 112))
        else:
            page.figurine(Animal.CAT, Feeling.WINNING if won else Feeling.WORRIED, -260, 320, 300)
            self._summary(page)
        self._stars(page)
        page.paragraph("\n".join(self._news(journey)), Box(-400, 474, 800, 56), theme.VALUE, theme.GREEN)
        self._buttons(page, journey)

    def _summary(self, page: Page) -> None:
        words, game = self.ui.words, self.session.game
        page.paragraph(ending_text(words, game), Box(_LEFT, 122, _WIDTH, 60), BODY)
        figures = words("journey.figures", score=game.score, chain=game.best_chain, pieces=game.placed)
        page.text(figures, _LEFT + _WIDTH / 2, 200, CAPTION, MUTED, room=_WIDTH)

    def _stars(self, page: Page) -> None:
        words, tally, held = (
            self.ui.words,
            tally_of(self.session.match),
            self._before.stars[self.stage.number],
        )
        for index, text in enumerate(targets.star_texts(words, self.stage)):
            y, earned = _star_y(index), self.stars[index] and index < self.lit
            page.star(_LEFT + 26, y, 56, earned or held[index])
            line = Box(_LEFT + 68, y - 30, _WIDTH - 190, 60)
            page.paragraph(text, line, BODY, IVORY if earned else MUTED, Align.LEFT)
            if (target := [self._only_goal, *self.stage.targets][index]) and target.amount:
                figures, tint = targets.standing(target, tally)
                tint = theme.GREEN if self.stars[index] else tint
                page.text(
                    figures, _LEFT + _WIDTH, y, CAPTION, tint if self.stars[0] else MUTED, Align.RIGHT, 116
                )
            else:
                won = self.stars[index]
                page.icon(
                    "check" if won else "cross", _LEFT + _WIDTH - 12, y, 22, theme.GREEN if won else theme.RED
                )

    @property
    def _only_goal(self) -> Target | None:
        goal = self.stage.setup.challenge.goal if self.stage.setup.challenge else ()
        return goal[0] if len(goal) == 1 else None

    def _news(self, journey: Journey) -> list[str]:
        words, before = self.ui.words, self._before
        news = [
            words("journey.hall_open", hall=words(f"settings.{hall.name}"))
            for hall in stages.halls()
            if any(map(journey.is_open, hall.stages)) and not any(map(before.is_open, hall.stages))
        ]
        if prizes := [prize for prize in journey.prizes() if prize not in before.prizes()]:
            names = (words(f"prize.{prize}_of", hall=words(f"settings.{hall}")) for hall, prize in prizes)
            news.append(words("prize.won", names=", ".join(names)))
        return news

    def _buttons(self, page: Page, journey: Journey) -> None:
        words, go, stage = self.ui.words, self._go, self.stage
        retry = page.shortcuts[Action.RESTART] = partial(go.retry, stage)
        first: list[Button] = [("retry", words("results.retry"), retry, "restart")]
        place = 0 if self.stars[0] else 1  # after a loss, trying again comes first
        if self.stars[0] and stage is stages.all_stages()[-1]:
            first.insert(place, ("next", words("finale.begin"), go.finale, "crown"))
        elif following := journey.next_stage(stage):
            skips = not self.stars[0] and following.number > stage.number
            label = words("journey.skip_to" if skips else "journey.on_to", n=following.number)
            first.insert(place, ("next", label, partial(go.briefing, following), "play"))
        page.first_focus = first[0][0]
        button_row(page, [*first, ("map", words("journey.map"), self.back, "map")], 562, 54, BUTTON)
        button_row(page, looking_back(self.ui, go, self.session.run.recording()), 622, 46, BODY)

    def guards_against(self, control: Control) -> bool:
        return self.session.seating.steers(control, self.ui.bindings)


def _star_y(index: int) -> float:
    return 282 + 70 * index
