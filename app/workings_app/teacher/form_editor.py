"""A sentence's forms as text to edit, one to a line, with completion and with errors underlined."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QKeyEvent,
    QStandardItem,
    QStandardItemModel,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QCompleter

from workings.logic.completion import completions
from workings.logic.printer import show
from workings.logic.reader import PlacedError, read_forms, resolver
from workings.logic.terms import Forms
from workings.notation.tokens import Sentence
from workings_app.theme import THEME, zoomed
from workings_app.widgets.bounded_edit import BoundedEdit
from workings_app.widgets.positions import marking, qt_length

_END_OF_A_FORM = re.compile(r"(?<=[^\s;,(=+*/^-])( *)\n")
_FOR_THE_POPUP = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Escape)
_INSERTED = Qt.ItemDataRole.UserRole


class FormEditor(BoundedEdit):
    checked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.forms: Forms | None = ()  # None while there is an error
        self.error = ""
        self._sentences: Sequence[Sentence] = ()
        self._given: tuple[str, Forms] = ("", ())
        self._choices = QStandardItemModel(self)
        self.completer = QCompleter(self._choices, self)
        self.completer.setWidget(self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated[QModelIndex].connect(self._complete)  # type: ignore[index]
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._check)

    def begin(self, sentences: Sequence[Sentence], forms: Forms) -> None:
        """The forms are of the last sentence. Undo reaches back as long as that stays the same."""
        is_another = sentences != self._sentences
        self._sentences = sentences
        self.write(forms)
        if is_another:
            self.document().clearUndoRedoStacks()
            self.checked.emit()

    def write(self, forms: Forms) -> None:
        """This can be undone."""
        self._given = ("\n".join(show((form,)) for form in forms), forms)
        if self.toPlainText() != self._given[0]:
            cursor = self.textCursor()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(self._given[0])
        self._check()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_offering() and event.key() in _FOR_THE_POPUP:
            event.ignore()
        elif event.key() == Qt.Key.Key_Space and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._offer()
        else:
            super().keyPressEvent(event)
            if event.text().isalpha() or event.text() in ("(", "{") or self._is_offering():
                self._offer(is_wanted=event.text() != ")")

    def _is_offering(self) -> bool:
        popup = self.completer.popup()
        return popup is not None and popup.isVisible()

    def _before(self) -> str:
        cursor = self.textCursor()
        cursor.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        return _joined(cursor.selection().toPlainText())

    def _offer(self, is_wanted: bool = True) -> None:
        before, popup = self._before(), self.completer.popup()
        start, found = completions(before, self._sentences)
        assert popup
        if not is_wanted or all(each.text == before[start:] for each in found):
            popup.hide()
            return
        self._choices.clear()
        for each in sorted(found, key=lambda each: each.text.rstrip("(") != before[start:]):
            item = QStandardItem(f"{each.text.rstrip('(')}   —   {each.description}")
            item.setData(each.text, _INSERTED)
            self._choices.appendRow(item)
        place = self.cursorRect()
        place.setWidth(zoomed(460))
        self.completer.complete(place)
        popup.setCurrentIndex(self.completer.completionModel().index(0, 0))

    def _complete(self, choice: QModelIndex) -> None:
        before, cursor, text = self._before(), self.textCursor(), choice.data(_INSERTED)
        start = completions(before, self._sentences)[0]
        cursor.setPosition(qt_length(before[:start]), QTextCursor.MoveMode.KeepAnchor)
        is_opened = self.toPlainText()[len(before) :].startswith("(")
        cursor.insertText(text.removesuffix("(") if is_opened else text)

    def _check(self) -> None:
        """Untouched forms keep their own pointers, which the printed words alone might not lead back to."""
        text = self.toPlainText()
        try:
            is_given = text == self._given[0]
            self.forms = self._given[1] if is_given else read_forms(_joined(text), resolver(self._sentences))
            self.error = ""
            self.setExtraSelections([])
        except PlacedError as error:
            self.forms, self.error = None, str(error)
            start, end = (qt_length(text[:each]) for each in error.span)
            self.setExtraSelections([marking(self.document(), range(start, end), _wrong())])
        self.checked.emit()


def _joined(text: str) -> str:
    """A line break after a form becomes a semicolon, which keeps every offset."""
    return _END_OF_A_FORM.sub(r"\1;", text)


def _wrong() -> QTextCharFormat:
    look = QTextCharFormat()
    look.setBackground(QColor(THEME.bad_tint))
    look.setUnderlineColor(QColor(THEME.bad))
    look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    return look
