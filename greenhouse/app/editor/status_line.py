"""Chooses the line of text under the bed in the editor."""

from greenhouse.app.editor.bed_input import BedInput
from greenhouse.app.editor.bots_panel import BotsPanel
from greenhouse.app.editor.messages import plainly
from greenhouse.app.editor.swatch import brush_name
from greenhouse.language.words import words
from greenhouse.ui.bindings import Bindings
from greenhouse.ui.key_labels import keys_label
from greenhouse.workshop.document import Document


def status_line(document: Document, bed: BedInput, bots: BotsPanel, bindings: Bindings) -> str:
    """The first that applies: how to end a stroke, a problem with the bed, where bots lost, or what the tool does."""
    tools, brush, problems = bed.tools, bed.palette.brush, document.problems
    if tools.stroke and not bed.held:
        line = "editor.help_waiting"
    elif problems and not (bots.showing_losses and document.level):
        cell = bed.pointed_at or bed.cursor
        return plainly(next((problem for problem in problems if problem.cell == cell), problems[0]))
    elif bots.showing_losses:
        return bots.about_losses()
    elif brush.tool == "gates" and tools.tool == tools.painting_tool:
        line = "editor.help_gates"
    else:
        line = "editor.help_selected" if tools.selection else f"editor.help_{tools.tool}"
    keys = {name: keys_label(name, bindings) for name in ("try_out", "back")}
    return words(line, brush=brush_name(brush, document.catalog), **keys)
