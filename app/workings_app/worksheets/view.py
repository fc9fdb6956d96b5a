"""The worksheet's window: its problems in a table, and the chosen one in full."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QPlainTextEdit,
    QProgressBar,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from workings.worksheets.key import Entry
from workings.worksheets.sheet import Worksheet
from workings_app.jobs import Job
from workings_app.teacher.frames import Dialog, Remark, command, row
from workings_app.theme import LOOKS, zoomed
from workings_app.typesetting import Preview, Run, typeset_preview
from workings_app.widgets.access import announce
from workings_app.widgets.math_text import MathText
from workings_app.widgets.plain import ScrollingColumn, column, label
from workings_app.worksheets.model import ANSWER, NUMBER, PROBLEM, STATUS, EntryTable, Index


class _KeepingTheEnd(QStyledItemDelegate):
    """An answer's value is at the end of its sentence."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideLeft


class WorksheetView(Dialog):
    """It has no parent, so that the main window can come in front of it."""

    def __init__(self, table: EntryTable, typesetting: Job) -> None:
        super().__init__(None)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAcceptDrops(True)
        self._table, self._typesetting = table, typesetting
        self._shown: tuple[Entry | None, bool] = (None, False)
        self._is_secret = False
        self.heading, self.summary, self.remark = label(style="heading"), Remark(), Remark()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Progress"))
        self.rows = self._rows()
        self.problem, self.answer, self.note = MathText(), label(style="move"), label(style="warning")
        self.left_out = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.left_out.setAccessibleName(self.tr("Lines left out"))
        self.left_out_button = command("", "quiet")
        self.run_button, self.open_button = command(""), command(self.tr("Show the steps"))
        self.correct_button = command(self.tr("Correct the reading…"))
        self.save_button = command(self.tr("Save the answer key…"), "primary")
        self._arrange()
        self._connect()

    @property
    def chosen(self) -> Entry | None:
        index = self.rows.currentIndex()
        return self._table.entries[self._table.place(index.row())] if index.isValid() else None

    def present(self, worksheet: Worksheet) -> None:
        self.heading.setText(worksheet.name)
        self.left_out.setPlainText("\n".join(worksheet.left_out))
        self.left_out_button.setText(self.tr("Lines left out: {0}").format(len(worksheet.left_out)))
        self.left_out_button.setChecked(False)
        self.remark.tell("")
        self.rows.selectRow(0)
        self.rows.setFocus()

    def conclude(self) -> None:
        """Goes to the most doubtful problem, unless the teacher has already chosen another."""
        if self.chosen is self._table.entries[0]:
            self.rows.selectRow(0)
        announce(self, self.summary.text())

    def keep_secret(self, is_secret: bool) -> None:
        """The lines that were left out may be the sheet's own answers."""
        self._is_secret = is_secret
        self._table.keep_secret(is_secret)
        self.rows.setColumnHidden(ANSWER, is_secret)
        self.left_out_button.setVisible(not is_secret and not self.left_out.document().isEmpty())
        if is_secret:
            self.left_out_button.setChecked(False)
        self._show_chosen()

    def _rows(self) -> QTableView:
        rows = QTableView(showGrid=False, wordWrap=False)
        rows.setAlternatingRowColors(True)
        rows.setTabKeyNavigation(False)
        rows.setAccessibleName(self.tr("Problems"))
        rows.setModel(self._table)
        rows.setItemDelegateForColumn(ANSWER, _KeepingTheEnd(rows))
        rows.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        rows.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        rows.verticalHeader().hide()
        header = rows.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionResizeMode(PROBLEM, QHeaderView.ResizeMode.Stretch)
        return rows

    def _arrange(self) -> None:
        details, self._card = ScrollingColumn(), QFrame()
        self._card.setObjectName("card")
        details.setAccessibleName(self.tr("The chosen problem"))
        details.fill(self.problem, self.answer, self.note, spacing=4)
        column(self._card, details, spacing=0).setContentsMargins(14, 8, 4, 8)
        self.left_out.hide()
        self.left_out_button.setCheckable(True)
        top = row(self.summary, self.left_out_button, self.run_button)
        bottom = row(self.remark, self.open_button, self.correct_button, self.save_button, self.close_button)
        parts = (self.heading, top, self.progress, self.left_out, self.rows, self._card, bottom)
        self.lay_out(self.tr("Worksheet"), *parts, width=900, height=600)
        self._follow_zoom()

    def _connect(self) -> None:
        self.left_out_button.toggled.connect(self.left_out.setVisible)
        self.rows.selectionModel().currentChanged.connect(self._show_chosen)
        self._table.dataChanged.connect(self._show_chosen)
        self._typesetting.succeeded.connect(self._show_typeset)
        LOOKS.changed.connect(self._follow_zoom)

    def _follow_zoom(self) -> None:
        """Sizes are fixed, since fitting them to the contents would look at every row after each answer."""
        self.rows.verticalHeader().setDefaultSectionSize(zoomed(30))
        self._card.setFixedHeight(min(zoomed(150), 170))
        self.left_out.setMaximumHeight(zoomed(100))
        for at, width in ((NUMBER, 50), (ANSWER, 230), (STATUS, 100)):
            self.rows.setColumnWidth(at, zoomed(width) if at != ANSWER else min(zoomed(width), 260))

    def _show_chosen(self) -> None:
        entry, (before, was_secret) = self.chosen, self._shown
        if entry is None or (entry is before and was_secret == self._is_secret):
            return
        self._shown = (entry, self._is_secret)
        if before is None or before.problem != entry.problem:
            self.problem.show_runs([Run(entry.text)])
            self._typesetting.start(partial(typeset_preview, entry.problem.text))
        for shown, text in ((self.answer, entry.answer), (self.note, entry.note)):
            shown.setText("" if self._is_secret and entry.answer else text)
            shown.setVisible(bool(shown.text()))

    def _show_typeset(self, preview: Preview) -> None:
        if preview.runs:
            self.problem.show_runs(preview.runs)
