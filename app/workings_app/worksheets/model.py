"""A worksheet's problems as a table, the doubtful ones first."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from workings.worksheets.key import Entry, Verdict
from workings_app.theme import THEME

Index = QModelIndex | QPersistentModelIndex
NUMBER, PROBLEM, ANSWER, STATUS = range(4)
_ROOT = QModelIndex()
_RANKS = {"not_sure": 0, "unsolved": 1, "sure": 2, "waiting": 2}  # so a sure answer moves nothing
_LONGEST_CELL = 300


class EntryTable(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []  # in the worksheet's order; a place is an index into this
        self.counts: Counter[Verdict] = Counter()
        self._rows: list[tuple[int, int]] = []  # a rank and a place, kept sorted
        self._is_secret = False

    def fill(self, entries: Iterable[Entry]) -> None:
        self.beginResetModel()
        self.entries = list(entries)
        self.counts = Counter(each.verdict for each in self.entries)
        self._rows = sorted((_RANKS[each.verdict], place) for place, each in enumerate(self.entries))
        self.endResetModel()

    def put(self, place: int, entry: Entry) -> None:
        """Moves one row at most, so the selection stays on its problem."""
        old, self.entries[place] = self.entries[place], entry
        self.counts[old.verdict] -= 1
        self.counts[entry.verdict] += 1
        key = (_RANKS[entry.verdict], place)
        row, before = bisect_left(self._rows, (_RANKS[old.verdict], place)), bisect_left(self._rows, key)
        moves = self.beginMoveRows(_ROOT, row, row, _ROOT, before)
        del self._rows[row]
        row = before - (before > row)
        self._rows.insert(row, key)
        if moves:
            self.endMoveRows()
        for column in (PROBLEM, ANSWER, STATUS):  # for a range of cells, Qt repaints the whole view
            self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def keep_secret(self, is_secret: bool) -> None:
        if is_secret != self._is_secret:
            self._is_secret = is_secret
            self.dataChanged.emit(self.index(0, ANSWER), self.index(len(self._rows) - 1, ANSWER))

    def place(self, row: int) -> int:
        return self._rows[row][1]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else STATUS + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (self.tr("No."), self.tr("Problem"), self.tr("Answer"), self.tr("Status"))[section]
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            entry = self.entries[self.place(index.row())]
            cells = (entry.problem.label, entry.text, "" if self._is_secret else entry.answer, entry.status)
            return " ".join(cells[index.column()][:_LONGEST_CELL].split())
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == STATUS:
            verdict = self.entries[self.place(index.row())].verdict
            return QColor(
                {"sure": THEME.good, "not_sure": THEME.doubt, "unsolved": THEME.bad}.get(verdict, THEME.muted)
            )
        return None
