"""Saves the editor's bed, and asks for a name, about a conflict, or about unsaved work when it has to."""

from collections.abc import Callable
from functools import partial

from greenhouse.app.editor.fields import Fields
from greenhouse.app.screens.alert import Question
from greenhouse.files.folders import levels_folder
from greenhouse.language.words import words
from greenhouse.levels.reader import LONGEST_NAME
from greenhouse.ui.prompt import Prompt, require_a_name
from greenhouse.workshop.document import ChangedOnDiskError


class Saving:
    def __init__(self, fields: Fields) -> None:
        self._fields, self.document = fields, fields.document
        self.services, self.screens = fields.services, fields.services.screens
        self._told_of_trouble = False

    def keep_safe(self) -> None:
        """Write the recovery copy of unsaved work. The player is told only of the first failure."""
        try:
            self.document.keep_safe()
        except OSError as error:
            if not self._told_of_trouble:
                self.services.tell(words("editor.not_safe", cause=error.strerror))
            self._told_of_trouble = True

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self.document.unnamed:
            self._ask_for_a_name(partial(self._write, then))
        else:
            self._write(then)

    def _ask_for_a_name(self, then: Callable[[], None]) -> None:
        """Ask before the first save, because the file is named after the bed and is never renamed."""

        def named(name: str) -> None:
            self._fields.put("name", name)
            then()

        name = self.document.draft.value("name", "")
        self.screens.push(
            Prompt(self.services, words("editor.ask_name"), name, require_a_name, LONGEST_NAME, named)
        )

    def _write(self, then: Callable[[], object], **how: bool) -> None:
        try:
            path = self.document.save(**how)
        except ChangedOnDiskError:
            answers = {
                words("editor.overwrite"): partial(self._write, then, overwrite=True),
                words("editor.save_copy"): partial(self._write, then, as_copy=True),
            }
            self.screens.push(
                Question(self.services, words("editor.changed_on_disk", file=self.document.path), answers)
            )
        except OSError as error:
            self.services.alert(words("editor.not_saved", cause=error.strerror))
        else:
            self.services.tell(
                words("editor.saved" if levels_folder() in path.parents else "files.saved", file=path)
            )
            then()

    def before_leaving(self, close: Callable[[], None]) -> None:
        def leave() -> None:
            self.document.discard()
            close()

        answers: dict[str, Callable[[], object]] = {
            words("editor.discard"): leave,
            words("action.save"): partial(self.save, leave),
        }
        if self.document.changed:
            self.screens.push(Question(self.services, words("editor.unsaved"), answers))
        else:
            leave()
