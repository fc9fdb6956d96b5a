"""A palette of the symbols that a keyboard lacks."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QPushButton, QWidget

from workings.languages import N_, _
from workings_app.widgets.flow import FlowLayout

HOLE = "□"  # the selected text goes into the first, and the cursor into the next that is empty
SYMBOLS = (
    ("x²", "²", N_("Squared")),
    ("xⁿ", "^(□)", N_("Power")),
    ("a/b", "(□)/(□)", N_("Fraction")),
    ("√", "√(□)", N_("Square root")),
    ("∛", "∛(□)", N_("Cube root")),
    ("|x|", "|□|", N_("Absolute value")),
    ("×", "×", N_("Times")),
    ("÷", "÷", N_("Divided by")),
    ("±", "±", N_("Plus or minus")),
    ("≤", "≤", N_("Less than or equal to")),
    ("≥", "≥", N_("Greater than or equal to")),
    ("≠", "≠", N_("Not equal to")),
    ("π", "π", N_("Pi")),
    ("θ", "θ", N_("Theta")),
    ("°", "°", N_("Degrees")),
    ("∞", "∞", N_("Infinity")),
    ("log", "log_(□)(□)", N_("Logarithm with a base")),
    ("lim", "lim_(x→□) (□)", N_("Limit")),
    ("d/dx", "d/dx (□)", N_("Derivative")),
    ("∫", "∫ (□) dx", N_("Integral")),
    ("Σ", "Σ_(k=1)^(□) (□)", N_("Sum")),
)
_MOVES = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class _Key(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES:
            event.ignore()  # the palette moves the focus
        else:
            super().keyPressEvent(event)


class SymbolPalette(QWidget):
    """Types into the window's editor that was used last. It is one stop for Tab, and the arrows move within it."""

    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__()
        self._first_editor = self._editor = editor
        self.keys = [self._key(*symbol) for symbol in SYMBOLS]
        layout = FlowLayout(self, spacing=4)
        for key in self.keys:
            layout.addWidget(key)
        self.keys[0].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at = next((at for at, key in enumerate(self.keys) if key.hasFocus()), None)
        if at is None or event.key() not in _MOVES:
            event.ignore()
        else:
            self.keys[(at + _MOVES[event.key()]) % len(self.keys)].setFocus()

    def _key(self, face: str, template: str, name: str) -> QPushButton:
        key = _Key(face)
        key.setObjectName("symbol")
        key.setAccessibleName(_(name))
        key.setToolTip(_(name))
        key.setAutoDefault(True)
        key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        key.clicked.connect(partial(self._type, template))
        return key

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QPlainTextEdit) and not new.isReadOnly() and new.window() is self.window():
            self._editor = new

    def _type(self, template: str) -> None:
        editor = self._editor if self._editor.isVisible() else self._first_editor
        cursor = editor.textCursor()
        selected = cursor.selectedText()
        if selected and template.startswith(("²", "^")):
            template = (selected if selected.isalnum() and len(selected) == 1 else f"({selected})") + template
        elif selected:
            template = template.replace(HOLE, selected, 1)
        cursor.insertText(template.replace(HOLE, ""))
        after = template.partition(HOLE)[2].replace(HOLE, "")
        cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, n=len(after))
        editor.setTextCursor(cursor)
        editor.setFocus()
