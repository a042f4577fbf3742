"""Shows the result of a stage."""

from collections.abc import Hashable
from functools import partial

from gem_columns.audio import SoundCue
from gem_columns.controls.actions import Action
from gem_columns.features.journey import stages
from gem_columns.features.journey.assists import slower_than
from gem_columns.features.journey.progress import JourneyProgress, losses_in_a_row, stars_of
from gem_columns.features.journey.stages import JourneyStage
from gem_columns.features.journey.widgets import lesson_label, stage_name, star_texts
from gem_columns.graphics import theme
from gem_columns.graphics.canvas import Align, Box
from gem_columns.graphics.texture_specs import Animal, Feeling
from gem_columns.graphics.theme import BODY, BUTTON, CAPTION, GOLD, IVORY, MUTED, SMALL
from gem_columns.rules.match import tally_of
from gem_columns.rules.tally import StatTarget, chain_power
from gem_columns.session.session import Session
from gem_columns.ui.context import AppContext
from gem_columns.ui.labels import animal_of, ending_text
from gem_columns.ui.page import Page
from gem_columns.ui.result_screen import ResultScreen
from gem_columns.ui.widgets import goal_progress
from gem_columns.ui.widgets.button_row import Button, after_game_buttons, result_buttons
from gem_columns.ui.widgets.speech_bubble import speech_bubble
from gem_columns.world.effects.menu_effects import flare, shower

_STAR_EVERY_SECONDS = 0.4
_FORMS_LISTED = 2
_LOSSES_BEFORE_HELP = 2
_LEFT, _WIDTH = -90, 490
_NEWS = Box(-400, 474, 800, 56)


class StageResultView(ResultScreen):
    """The screen that counts out the stars earned, names what they unlocked, and offers the next stage."""

    def __init__(
        self, app: AppContext, stage: JourneyStage, session: Session, before: JourneyProgress
    ) -> None:
        super().__init__(
            app, session.recorder.recording(), session.seating, partial(app.nav.journey_map, stage)
        )
        self.session = session
        self.stage, self._before = stage, before
        self.stars = stars_of(stage, session.match)
        # A game that was suspended before the stage's terms were changed is judged by its own.
        self._as_played = stage._replace(setup=session.match.setup)
        self.lit = 0  # of the stars, which come one by one
        self._age = 0.0

    def redraw_key(self) -> Hashable:
        return super().redraw_key(), self.lit

    def update(self, dt: float) -> None:
        self._age += dt
        if self.lit < len(self.stars) and self._age > (self.lit + 1) * _STAR_EVERY_SECONDS:
            self.lit += 1
            if self.stars[self.lit - 1]:
                self.app.audio.play(SoundCue.STAR, sum(self.stars[: self.lit]))
                flare(self.app.scene.world, self.page, _LEFT + 26, _star_y(self.lit - 1))
            if self.lit == len(self.stars) and all(self.stars):
                shower(self.app.scene.world, self.page)

    def compose(self, page: Page) -> None:
        tr, won, animal = self.app.tr, self.stars[0], animal_of(self.stage.rival)
        journey = JourneyProgress(self.app.history.summary)
        self.card(page, tr("journey.won" if won else "journey.lost"))
        page.text(
            f"{self.stage.number}. {stage_name(tr, self.stage)}", -260, 140, BUTTON, GOLD, max_width=310
        )
        if animal:
            page.figurine(animal, Feeling.BEATEN if won else Feeling.WINNING, -260, 300, 270)
            speech_bubble(page, tr(f"{animal}.{'beaten' if won else 'gloat'}"), Box(_LEFT, 116, _WIDTH, 108))
        else:
            page.figurine(Animal.CAT, Feeling.WINNING if won else Feeling.WORRIED, -260, 300, 270)
            self._summary(page)
        self._chains(page)
        self._stars(page)
        if self._stuck:
            page.paragraph(
                tr("journey.stuck" if self._slower else "journey.stuck_slow"), _NEWS, BODY, theme.ICE
            )
        else:
            page.paragraph("\n".join(self._unlock_lines(journey)), _NEWS, theme.VALUE, theme.GREEN)
        self._buttons(page, journey)

    def _summary(self, page: Page) -> None:
        tr, game = self.app.tr, self.session.game
        page.paragraph(ending_text(tr, game), Box(_LEFT, 122, _WIDTH, 60), BODY)
        figures = tr("journey.figures", score=game.score, chain=game.best_chain, pieces=game.placed)
        page.text(figures, _LEFT + _WIDTH / 2, 212, CAPTION, MUTED, max_width=_WIDTH)

    def _chains(self, page: Page) -> None:
        """Write the chain power and the commonest forms, unless nothing was cleared."""
        if power := chain_power(tally_of(self.session.match)):
            facts = f"{self.app.tr('records.power')} {power:.2f}", *self.form_labels(_FORMS_LISTED)
            page.text("  ·  ".join(facts), _LEFT + _WIDTH / 2, 241, CAPTION, MUTED, max_width=_WIDTH)

    def _stars(self, page: Page) -> None:
        """Draw the stars of this game alone, and say so if earlier games have earned others."""
        tr, tally, held = self.app.tr, tally_of(self.session.match), self._before.stars[self.stage.number]
        if any(before > now for before, now in zip(held, self.stars, strict=True)):
            page.text(tr("journey.kept", n=sum(held)), -260, 450, SMALL, MUTED, max_width=310)
        for index, text in enumerate(star_texts(tr, self._as_played)):
            y, earned = _star_y(index), self.stars[index] and index < self.lit
            page.star(_LEFT + 26, y, 56, earned)
            line = Box(_LEFT + 68, y - 30, _WIDTH - 190, 60)
            page.paragraph(text, line, BODY, IVORY if earned else MUTED, Align.LEFT)
            if (target := [self._only_goal, *self.stage.targets][index]) and target.amount:
                figures, tint = goal_progress.progress_text(target, tally)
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
    def _only_goal(self) -> StatTarget | None:
        """The challenge's goal if it has exactly one, and otherwise None."""
        terms = self._as_played.setup.challenge
        goal = terms.goal if terms else ()
        return goal[0] if len(goal) == 1 else None

    @property
    def _stuck(self) -> bool:
        """Whether this game was lost, and the stage's last one too. This one may not be recorded yet."""
        this_game = self.session.save_info.id if self.session.save_info else ""
        losses = 1 + losses_in_a_row(self.app.history.summary, self.stage, but=this_game)
        return not self.stars[0] and losses >= _LOSSES_BEFORE_HELP

    @property
    def _slower(self) -> float | None:
        """The speed to offer, or None if nothing falls or the try was as slow as can be."""
        return None if self.stage.setup.calm else slower_than(self.session.speed)

    def _help_buttons(self) -> list[Button]:
        tr, flow, stage = self.app.tr, self.nav.journey_flow, self.stage
        offers: list[Button] = [("lesson", lesson_label(tr, stage), partial(flow.study, stage), "puzzle")]
        if speed := self._slower:
            label = tr("journey.slower", n=round(100 * speed))
            offers.append(("slower", label, partial(flow.retry, stage, speed), "hourglass"))
        return offers

    def _unlock_lines(self, journey: JourneyProgress) -> list[str]:
        """Return the lines that announce the halls and prizes that this game unlocked."""
        tr, before = self.app.tr, self._before
        lines = [
            tr("journey.hall_open", hall=tr(f"settings.{hall.name}"))
            for hall in stages.halls()
            if any(map(journey.is_open, hall.stages)) and not any(map(before.is_open, hall.stages))
        ]
        if prizes := [prize for prize in journey.prizes() if prize not in before.prizes()]:
            names = (tr(f"prize.{prize}_of", hall=tr(f"settings.{hall}")) for hall, prize in prizes)
            lines.append(tr("prize.won", names=", ".join(names)))
        return lines

    def _buttons(self, page: Page, journey: JourneyProgress) -> None:
        tr, nav, flow, stage = self.app.tr, self.nav, self.nav.journey_flow, self.stage
        retry = page.shortcuts[Action.RESTART] = partial(flow.retry, stage, flow.speed_of(self.session))
        first: list[Button] = [("retry", tr("results.retry"), retry, "restart")]
        next_index = 0 if self.stars[0] else 1  # after a loss, trying again comes first
        if self.stars[0] and stage is stages.all_stages()[-1]:
            first.insert(next_index, ("next", tr("finale.begin"), nav.finale, "crown"))
        elif following := journey.next_stage(stage):
            skips = not self.stars[0] and following.number > stage.number
            label = tr("journey.skip_to" if skips else "journey.on_to", n=following.number)
            first.insert(next_index, ("next", label, partial(nav.stage_briefing, following), "play"))
        after_game = after_game_buttons(self.app, self.recording)
        if self._stuck:
            after_game = [*self._help_buttons(), *(each for each in after_game if each[0] == "review")]
        result_buttons(page, [*first, ("map", tr("journey.map"), self.back, "map")], after_game)


def _star_y(index: int) -> float:
    return 290 + 68 * index
