"""The editor's Details form, with a field for each key of a bed's file that the main screen does not show."""

from collections.abc import Sequence
from functools import partial

from greenhouse.app.editor.form import EditorForm
from greenhouse.app.editor.lesson_form import LessonForm
from greenhouse.app.editor.messages import field_name
from greenhouse.app.editor.swatch import Swatch
from greenhouse.app.screens.alert import Confirmation
from greenhouse.board.queries.moves import moves_on_offer
from greenhouse.components.traits import STEPS
from greenhouse.language.words import translate, words, words_or
from greenhouse.levels.beds import usual_colours, usual_specials
from greenhouse.levels.reader import LONGEST_NAME, shipped_balance
from greenhouse.model import DEFAULT_MODE
from greenhouse.ui import theme
from greenhouse.ui.presenter import title_of
from greenhouse.ui.widgets import Column, Label, Option, Panel, Row, Title, Widget
from greenhouse.ui.widgets.options import toggle
from greenhouse.workshop.brushes import Brush, dropped_by, resized
from greenhouse.workshop.own_keys import own_keys
from greenhouse.workshop.sharing import mods_needed

DANDELIONS = {"every": 5, "count": 12}
"""The values that dandelions start with when they are switched on."""
_HAVE_A_FIELD = ("gravity", "moss_spreads", "sun_seeds.", "dandelions.")


class Details(EditorForm):
    def body(self) -> list[Widget | None]:
        sections = {
            "words": self._words(),
            "board": self._board(),
            "play": self._play(),
            "score": self._score(),
            "arrivals": self._arrivals(),
            "mods": self._mods(),
        }
        return [
            Title(words("editor.details")),
            *(
                Column(Label(words(f"editor.about_{name}"), theme.HEADING, align=0), *rows, gap=4)
                for name, rows in sections.items()
                if rows
            ),
        ]

    def _words(self) -> list[Widget]:
        steps = len(self.document.draft.value("lesson", []))
        lesson = Option(
            field_name("lesson"),
            words("lesson_form.steps", count=steps) if steps else "-",
            lambda _: self.screens.push(LessonForm(self.fields)),
            arrows=False,
        )
        return [
            self.fields.line("name", LONGEST_NAME),
            self.fields.line("flavour"),
            self.fields.line("tip"),
            lesson,
        ]

    def _board(self) -> list[Widget]:
        fields, draft, catalog = self.fields, self.document.draft, self.document.catalog
        return [
            Option(
                *fields.stepper(words("editor.rows"), draft.rows, lambda rows: self._resize(rows, draft.cols))
            ),
            Option(*fields.stepper(words("editor.columns"), draft.cols, partial(self._resize, draft.rows))),
            self._pieces("colours", catalog.colours, usual_colours(catalog)),
            self._pieces(
                "specials", [piece.name for piece in reversed(catalog.specials)], usual_specials(catalog)
            ),
            fields.choice("gravity", [*STEPS], "down", lambda way: words(f"editor.gravity_{way}")),
            fields.switch("diagonal_slide"),
            fields.number("random_seed", 1),
        ]

    def _resize(self, rows: int, cols: int) -> None:
        draft, catalog = self.document.draft, self.document.catalog
        smaller = resized(draft, rows, cols, catalog)
        if names := dropped_by(draft, smaller, catalog):
            things = ", ".join(
                words("editor.so_many", count=count, name=translate(name)) for name, count in names.items()
            )
            question = words("editor.shrink", rows=smaller.rows, cols=smaller.cols, things=things)
            self.screens.push(
                Confirmation(
                    self.services, question, words("editor.shrink_it"), partial(self.fields.change, smaller)
                )
            )
        else:
            self.fields.change(smaller)

    def _pieces(self, key: str, known: Sequence[str], usual: Sequence[str]) -> Widget:
        catalog, chosen = self.document.catalog, self.fields.listed(key, usual)
        swatches = (
            Swatch(
                Brush("piece", catalog[name].make()),
                catalog,
                name in chosen,
                partial(self.fields.toggle_member, key, name, usual),
                ticked=True,
            )
            for name in known
        )
        return Panel(
            Row(Label(field_name(key), align=0), Row(*swatches, least=22, gap=5), weights=(1, 2)),
            8,
            theme.WELL,
        )

    def _play(self) -> list[Widget]:
        fields, draft, catalog = self.fields, self.document.draft, self.document.catalog
        games = [name for name in catalog.modes if catalog.has_beds(name)]
        usual = catalog.modes[draft.mode].move_names
        return [
            fields.choice(
                "mode",
                games,
                DEFAULT_MODE,
                lambda name: translate(catalog.modes[name].title) or title_of(name),
            ),
            *(
                fields.member(
                    words("editor.move_type", name=words_or(f"move_type.{name}", name.replace("_", " "))),
                    "move_types",
                    name,
                    usual,
                )
                for name in moves_on_offer(draft.mode, catalog)
            ),
            fields.number("time_limit", None, optional=True),
            fields.switch("undo", True),
        ]

    def _score(self) -> list[Widget]:
        fields, draft = self.fields, self.document.draft
        stars = [*draft.value("stars", []), 1000, 2000, 3000][:3]
        # Only a game other than the campaign's can do without stars.
        off = words("editor.off") if self.document.catalog.modes[draft.mode].borrows else ""

        def keep(place: int, score: int | str) -> None:
            fields.put("stars", None if score == off else [*stars[:place], score, *stars[place + 1 :]])

        shown = stars if "stars" in draft.keys or not off else [off] * 3
        return [
            *(
                Option(*fields.stepper(words("editor.star", number=n + 1), score, partial(keep, n), 500, off))
                for n, score in enumerate(shown)
            ),
            fields.switch("finale"),
            fields.number("finale_times", shipped_balance()["finale.times"]),
        ]

    def _arrivals(self) -> list[Widget]:
        fields, draft, off = self.fields, self.document.draft, words("editor.off")
        sown: dict[str, object] = draft.value("dandelions", {})

        def sow(key: str, number: int | str) -> None:
            fields.put("dandelions", None if number in (off, 0) else DANDELIONS | sown | {key: number})

        everywhere = isinstance(draft.at("sun_seeds.exits"), str)
        exits = [[*cell] for cell in draft.exits] if everywhere else "bottom"
        return [
            fields.switch("moss_spreads"),
            fields.number("sun_seeds.at_once", shipped_balance()["seed.at_once"]),
            toggle(field_name("sun_seeds.exits"), everywhere, partial(fields.put, "sun_seeds.exits", exits)),
            *(
                Option(
                    *fields.stepper(
                        field_name(f"dandelions.{key}"), sown.get(key, off), partial(sow, key), word=off
                    )
                )
                for key in DANDELIONS
            ),
        ]

    def _mods(self) -> list[Widget]:
        """Fields for mods' own keys. A mod with pieces is listed automatically, so only the others get a switch."""
        draft, catalog = self.document.draft, self.document.catalog
        others = [name for name in catalog.mod_versions if name not in mods_needed(catalog)]
        keys = (key for key in own_keys(draft, catalog) if not key.path.startswith(_HAVE_A_FIELD))
        return [
            *map(self.fields.for_key, keys),
            *(self.fields.member(words("editor.needs_mod", name=name), "mods", name, ()) for name in others),
        ]
