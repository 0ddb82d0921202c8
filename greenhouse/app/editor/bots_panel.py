"""What bots make of the bed: their win rates and advice, a game to watch, and where they lost."""

from collections.abc import Callable

from greenhouse.app.editor.fields import Fields
from greenhouse.app.editor.messages import plainly
from greenhouse.app.screens.waiting import Waiting
from greenhouse.formats.replays import Replay
from greenhouse.language.words import explained, number_text, words, words_or
from greenhouse.model import FAULTS, Level, LevelError, Thinking, mode_of
from greenhouse.ui import theme
from greenhouse.ui.widgets import Button, Column, Label, ProgressBar, Row, Widget
from greenhouse.ui.widgets.options import Stepper
from greenhouse.ui.widgets.text import Fitted
from greenhouse.workshop.background_rating import BackgroundRating, usual_games
from greenhouse.workshop.rating import ENDLESS_CASCADE
from greenhouse.workshop.watching import Losses, bots_game, losses_of

REST_BEFORE_RATING = 0.7


def _called(bot: str) -> str:
    return words_or(f"bot.{bot}", bot)


def _difficulty(label: str) -> str:
    return words(f"difficulty.{label.replace(' ', '_')}")


class BotsPanel:
    """The editor's panel of bots. It rates the bed afresh whenever editing pauses."""

    def __init__(self, fields: Fields, playable: Callable[[], Level | None]) -> None:
        self._fields, self._document, self._playable = fields, fields.document, playable
        self._services, self._screens = fields.services, fields.services.screens
        self.rating = BackgroundRating()
        self._rested: float | None = 0
        self._bot, self._seed, self.showing_losses = "", 0, False

    def unsettle(self) -> None:
        """Note that the bed has changed, so that it is rated again after a pause."""
        self._rested, self._seed = 0, 0

    def update(self, dt: float) -> None:
        if self._rested is not None:
            self._rested += dt
            if self._rested >= REST_BEFORE_RATING:
                self._rested, self._screens.dirty = None, True
                self.rating.rate(self._document.level)
        self._screens.dirty |= self.rating.update()

    @property
    def _bots(self) -> list[str]:
        return [*usual_games(level)] if (level := self._document.level) else [self._bot or "greedy"]

    @property
    def bot(self) -> str:
        """Until one is chosen, the one of middling strength."""
        return self._bot if self._bot in self._bots else self._bots[len(self._bots) // 2]

    @property
    def losses(self) -> Losses | None:
        if not self.showing_losses or self._rested is not None or not self.rating.played:
            return None
        return losses_of(self.rating.played[0].get(self.bot, ()))

    def about_losses(self) -> str:
        if not (losses := self.losses) or not losses.games:
            return words("editor.no_games_yet", bot=_called(self.bot))
        line = (
            "editor.lost_none"
            if not losses.lost
            else "editor.lost"
            if losses.cells
            else "editor.lost_nowhere"
        )
        return words(line, bot=_called(self.bot), lost=losses.lost, games=losses.games)

    def about_goal(self, place: int) -> str:
        losses = self.losses
        return (
            words("editor.unmet", count=losses.goals.get(place, 0), games=losses.games)
            if losses and losses.games
            else ""
        )

    def build(self) -> Widget:
        def turn(by: int) -> None:
            self._bot, self._seed = self._bots[(self._bots.index(self.bot) + (by or 1)) % len(self._bots)], 0
            self._screens.refresh()

        def show_losses() -> None:
            self.showing_losses = not self.showing_losses
            self._screens.refresh()

        losses = Button(words("editor.losses"), show_losses)
        if self.showing_losses:
            losses.skins = theme.CHOSEN, theme.CHOSEN
        name = words("editor.bot")
        return Column(
            Fitted(self._verdict, 5, theme.SMALL, 0.5),
            ProgressBar(lambda: self.rating.share_done * bool(self.rating.report)),
            Button(words("editor.take_advice"), self._take_advice),
            Row(
                Label(name, theme.STRONG, align=0, most_lines=1),
                Stepper(name, _called(self.bot), turn),
                weights=(1, 3),
                gap=4,
            ),
            Row(Button(words("editor.watch"), self._watch), losses, least=70, gap=5),
            gap=6,
        )

    def _verdict(self) -> str:
        rating, level = self.rating, self._document.level
        if not (rated := rating.report):
            return explained(rating.trouble) or words("editor.rating" if level else "editor.not_rating")
        if level and mode_of(level).for_score:
            scores = (
                f"{_called(bot)} {number_text(figures.score.median)}" for bot, figures in rated.bots.items()
            )
            return words("editor.scores", scores="; ".join(scores))
        if any(ENDLESS_CASCADE in figures.losses for figures in rated.bots.values()):
            return words("editor.endless")
        line = words(
            "editor.wins",
            rates=", ".join(
                f"{_called(bot)} {number_text(figures.win_rate, '.0%')}"
                for bot, figures in rated.bots.items()
            ),
        )
        if advice := rating.advice:
            stars = " / ".join(map(number_text, advice.stars or ()))
            line += "\n" + words(
                "editor.advice" if stars else "editor.advice_on_moves",
                difficulty=_difficulty(advice.difficulty),
                moves=advice.moves,
                stars=stars,
            )
        elif rating.estimate:
            line += "\n" + words("editor.estimate", difficulty=_difficulty(rating.estimate))
        return line

    def _take_advice(self) -> None:
        if advice := self.rating.advice:
            stars = {"stars": list(advice.stars)} if advice.stars else {}
            self._fields.change(self._document.draft.with_keys(moves=advice.moves, **stars))
        else:
            finished = self.rating.report and not self.rating.busy
            self._services.tell(words("editor.nothing_to_advise" if finished else "editor.no_advice"))

    def _watch(self) -> None:
        """Each time, the next of the games that it plays in the rating."""
        if level := self._playable():
            self._seed += 1
            self._screens.push(Waiting(self._services, self._game(level), self._show, "editor.bot_playing"))

    def _game(self, level: Level) -> Thinking[Replay | None]:
        try:
            return (yield from bots_game(level, self.bot, self._seed))
        except LevelError as error:
            self._services.warn(plainly(error.problems[0]))
        except FAULTS as error:
            self._services.report_fault(error, level.catalog, "mods.fault")
        return None

    def _show(self, replay: Replay | None) -> None:
        if replay:
            self._screens.go("replay", replay)
            self._services.toasts.put_first(
                words("editor.watching", bot=_called(self.bot), number=self._seed)
            )
