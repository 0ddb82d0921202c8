"""The presenter for games that are played on painted boards with goals. Every mod's game uses it."""

from functools import cached_property

from greenhouse.art.canvas import Canvas
from greenhouse.art.pieces import piece_picture
from greenhouse.board.queries.moves import SWAP
from greenhouse.components.traits import Colour, Health
from greenhouse.ecs import Bundle, Cell
from greenhouse.language.words import translate, words
from greenhouse.levels.packs import game_pack
from greenhouse.model import FullMode, Level, Piece, looks_of, mode_of, used_mods
from greenhouse.ui import theme
from greenhouse.ui.action_preview import ActionPreview
from greenhouse.ui.describe import describe
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.foresight import Foresight
from greenhouse.ui.goal_chips import GoalChips
from greenhouse.ui.goal_pictures import goal_list, shortfall
from greenhouse.ui.guide import Guide
from greenhouse.ui.lessons.lesson_view import LessonView
from greenhouse.ui.piece_card import met_in
from greenhouse.ui.presenter import Presenter, gems_of, title_of
from greenhouse.ui.services import Services
from greenhouse.ui.ways import WayIn
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Title, Widget


def _unseen_rules(level: Level) -> list[str]:
    """The rules of a mod's pieces that only carry systems, and so have no card of their own."""
    used = (piece for mod in used_mods(level) for piece in mod.pieces)
    met = met_in(level)
    return [piece.rule for piece in used if piece.glyph is None and piece.systems and piece not in met]


class RulesCard(Dialog):
    """Shows the intro card's text again, from the pause menu."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter.services)
        self._presenter = presenter

    def body(self) -> list[Widget | None]:
        return [Title(words("pause.rules")), *self._presenter.intro()]


class PlainPresenter(Presenter):
    """Adds goals, lessons and move previews to the base presenter."""

    @classmethod
    def menu(cls, services: Services, mode: FullMode) -> list[WayIn]:
        """A mod's game has one card, which leads to its levels."""
        if not mode.from_mod:
            return super().menu(services, mode)
        pack = game_pack(mode.name, services.catalog)
        if not (levels := pack.beds):
            return []
        title, go = translate(mode.title) or title_of(mode.name), services.screens.to("pack", pack)
        return [WayIn(title[:60], go, pictures=gems_of(levels[0], services.catalog), colour=cls.colour)]

    @cached_property
    def goals(self) -> GoalChips:
        return GoalChips(self.board, lambda: self.shown_score)

    @cached_property
    def _preview(self) -> ActionPreview:
        return ActionPreview(self.gesture)

    @cached_property
    def _foresight(self) -> Foresight:
        return Foresight(self.board)

    def may_appear(self) -> list[Bundle]:
        level, bundles = self.level, []
        for piece in level.forming:
            looks = [[look] for look in looks_of(piece)] or [[]]
            colours = [[Colour(name)] for name in level.colours] if piece.coloured else [[]]
            bundles += [piece.make(*look, *colour) for look in looks for colour in colours]
        hardy = {bundle for _, bundle in level.starting(Health)}
        return bundles + [
            bundle.changed(Health(n)) for bundle in hardy for n in range(1, bundle[Health].points)
        ]

    def new_guide(self) -> Guide:
        if self.controller is None:
            return super().new_guide()
        return LessonView(self.services, self.controller, self.gesture, self.teach, self._boosting)

    def _boosting(self) -> bool:
        return False

    def extras(self) -> list[Button]:
        rules = Button(words("pause.rules"), lambda: self.screens.push(RulesCard(self)))
        return [*self.guide.menu_entries(), *[rules] * bool(mode_of(self.level).rule)]

    def hud(self, wide: bool) -> Widget:
        return Column(super().hud(wide), *self.goals.rows(4 if wide else 2), gap=8)

    def laid_out(self) -> None:
        self.board.view.targets = self.goals.targets()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.laid_out()

    def draw(self, canvas: Canvas) -> None:
        self._preview.draw(canvas)
        self._foresight.draw(canvas)

    def caption(self) -> str:
        """With the keys, a tap takes two presses, since the first may start a swap. This asks for the second."""
        marks = self.board.marks
        if marks.selected and marks.selected == marks.cursor and self._preview.legal:
            return words("board.tap_again")
        return ""

    def about(self, cell: Cell) -> str:
        return "" if self.board.marks.shifted else describe(self.game.world, cell)

    def foresee(self, selected: Cell | None, pointed_at: Cell | None) -> None:
        self._foresight.aim(
            selected if SWAP.name in self.level.move_types else None, pointed_at, boosted=False
        )
        self._preview.aim(pointed_at)

    def new_pieces(self) -> list[Piece]:
        """A card shows the default game's rules, so a mod's game lists its pieces on its first card instead."""
        return [] if mode_of(self.level).from_mod else super().new_pieces()

    def intro(self) -> list[Widget | None]:
        level, mode = self.level, mode_of(self.level)
        declared = (level.catalog.move_types.get(name) for name in level.move_types)
        rules = (mode.rule, *(kind.rule for kind in declared if kind), *_unseen_rules(level))
        pieces = [piece for piece in super().new_pieces() if piece.name not in level.specials] * mode.from_mod
        seconds = level.options.get("time_limit")
        return [
            *super().intro(),
            *(Label(translate(rule)) for rule in rules if rule),
            *map(self._about_piece, pieces),
            goal_list(level) if level.goals else None,
            Label(words("intro.moves", moves=level.moves), theme.STRONG) if level.moves else None,
            Label(words("intro.seconds", seconds=seconds), theme.STRONG) if seconds else None,
        ]

    def _about_piece(self, piece: Piece) -> Widget:
        made = piece.make(Colour(self.level.colours[0])) if piece.coloured else piece.make()
        line = Label(
            words("describe.line", names=translate(piece.title), rule=translate(piece.rule)),
            theme.SMALL,
            align=0,
        )
        return Captioned(piece_picture(made, self.level.catalog), line)

    def result(self) -> list[Widget | None]:
        return [shortfall(self.game) if self.game.outcome == "lost" else None, *super().result()]
