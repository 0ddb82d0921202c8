"""Lists a file's mistakes and warnings, each under the line that it is on."""

from collections.abc import Sequence
from dataclasses import replace

from greenhouse.art.pictures import Skin
from greenhouse.files.text import printable
from greenhouse.language.words import explained, words
from greenhouse.model import Problem
from greenhouse.model.problems import on_its_line
from greenhouse.ui import theme
from greenhouse.ui.widgets import Column, Label, Panel, Widget
from greenhouse.workshop.live_file import LiveFile

LONGEST_QUOTE = 60
_MISTAKE = Skin("#2e1415", "#240f11", 0.9, theme.DANGER, 0.55)
_DOUBT = Skin("#2b2410", "#211b0c", 0.9, theme.ACCENT, 0.55)


def problem_list(problems: Sequence[Problem], file: LiveFile) -> Widget | None:
    return Column(*(_entry(problem, file) for problem in problems), gap=6) if problems else None


def _entry(problem: Problem, file: LiveFile) -> Widget:
    """Few editors number their lines, so the line is quoted too."""
    quote = " ".join(file.line(problem.line).split())
    quote = printable(quote[:LONGEST_QUOTE].rstrip() + "…" * (len(quote) > LONGEST_QUOTE))
    style = replace(
        theme.STRONG, size=theme.SMALL.size, colour=theme.ACCENT if problem.warning else theme.DANGER
    )
    where = (
        Label(words("as_text.line", line=problem.line, text=quote), style, align=0) if problem.line else None
    )
    told = Problem(problem.key, explained(problem.reason), problem.cell)
    what = Label(on_its_line(told) if problem.line else str(told), align=0)
    return Panel(Column(where, what, gap=2), 12, _DOUBT if problem.warning else _MISTAKE)
