"""One step of a solution, with its smaller steps folded away."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget

from workings.explain.lines import Line
from workings_app.typesetting import Run
from workings_app.widgets.access import tab_into
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import column, label, unbroken


class StepRow(QWidget):
    def __init__(self, line: Line, formulas: Mapping[str, Run], number: int | None = None) -> None:
        """A substep has no number."""
        super().__init__()
        self._body = column(None, label(unbroken(line.text), "" if number else "muted"), spacing=4)
        self._body.setContentsMargins(0, 3, 0, 0)
        if line.latex:
            self._body.addWidget(MathText([formulas[line.marked_latex or line.latex]]))
        if line.substeps:
            self._body.addWidget(Substeps(line.substeps, formulas))
        self._body.addStretch(1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        if number:
            row.addWidget(_badge(number), alignment=Qt.AlignmentFlag.AlignTop)
        row.addLayout(self._body, 1)


class Substeps(QWidget):
    def __init__(self, lines: tuple[Line, ...], formulas: Mapping[str, Run]) -> None:
        super().__init__()
        self._lines, self._formulas = lines, formulas
        self._frame = QFrame()
        self._frame.setObjectName("substeps")
        self._rows = column(self._frame, spacing=6)
        self._rows.setContentsMargins(12, 0, 0, 0)
        self.fold = QPushButton()
        self.fold.setObjectName("fold")
        self.fold.setCheckable(True)
        self.fold.setAutoDefault(True)  # Enter presses it, as well as Space
        self.fold.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.fold.setCursor(Qt.CursorShape.PointingHandCursor)
        self.fold.toggled.connect(self._unfold)
        column(self, self.fold, self._frame, spacing=2).setAlignment(self.fold, Qt.AlignmentFlag.AlignLeft)
        self._unfold(False)

    def _unfold(self, unfolded: bool) -> None:
        if unfolded and not self._rows.count():  # built late, because most are never opened
            for line in self._lines:
                self._rows.addWidget(StepRow(line, self._formulas))
            tab_into(self.fold, self._frame)
        self._frame.setVisible(unfolded)
        self.fold.setText(self.tr("▾ Hide the details") if unfolded else self.tr("▸ Show the details"))


def _badge(number: int) -> QLabel:
    badge = label(str(number), "number", wrap=False)
    badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return badge
