"""The history as a list that is read a page at a time, so that a long one opens as fast as an empty one."""

import html
from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractListModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from workings.storage.history import Entry, History
from workings.storage.store import StorageError
from workings.tutoring.solution import Solution

PAGE = 50
DETAIL = Qt.ItemDataRole.UserRole
_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


class HistoryModel(QAbstractListModel):
    failed = Signal(str)

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._search, self._has_more, self._shows_answers = "", False, False
        self.entries: list[Entry] = []
        self.search("")

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return "; ".join(filter(None, map(str.strip, entry.text.splitlines())))
        if role == Qt.ItemDataRole.ToolTipRole:  # a tip is always read as markup
            return f'<p style="white-space: pre-wrap">{html.escape(entry.text)}</p>'
        return self._detail(entry) if role in (DETAIL, Qt.ItemDataRole.AccessibleDescriptionRole) else None

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if page := self._page(len(self.entries)):
            self.beginInsertRows(_ROOT, len(self.entries), len(self.entries) + len(page) - 1)
            self.entries += page
            self.endInsertRows()

    def search(self, words: str) -> None:
        self.beginResetModel()
        self._search = words
        self.entries = self._page(0)
        self.endResetModel()

    def show_answers(self, shows: bool) -> None:
        self._shows_answers = shows
        if self.entries:
            self.dataChanged.emit(self.index(0), self.index(len(self.entries) - 1))

    def add(self, text: str, solution: Solution, is_answer_hidden: bool) -> None:
        """A hidden answer is not kept, or a search could find it out."""
        answer = "" if is_answer_hidden else solution.answer_text
        if self._write(lambda: self._history.add(text, solution.status, answer, solution.sure)):
            self.search(self._search)

    def delete(self, row: int) -> None:
        if self._write(lambda: self._history.delete(self.entries[row].id)):
            self.beginRemoveRows(_ROOT, row, row)
            del self.entries[row]
            self.endRemoveRows()

    def clear(self) -> None:
        if self._write(self._history.clear):
            self.search(self._search)

    def _detail(self, entry: Entry) -> str:
        if entry.status == "unsolved":
            return self.tr("Not solved")
        if self._shows_answers and entry.answer_text:
            return entry.answer_text if entry.sure else self.tr("Not sure: {0}").format(entry.answer_text)
        when = QDateTime.fromSecsSinceEpoch(int(entry.time))
        if when.date() == QDateTime.currentDateTime().date():
            return self.tr("Today at {0}").format(when.toString("HH:mm"))
        return QLocale().toString(when.date(), QLocale.FormatType.ShortFormat)

    def _page(self, offset: int) -> list[Entry]:
        try:
            page = self._history.page(self._search, offset, PAGE)
        except StorageError as error:
            self.failed.emit(str(error))
            page = []
        self._has_more = len(page) == PAGE
        return page

    def _write(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except StorageError as error:
            self.failed.emit(str(error))
            return False
        return True
