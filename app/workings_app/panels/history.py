"""Earlier problems, at the side of the window."""

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QLineEdit,
    QListView,
    QMenu,
    QMessageBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from workings_app.history_model import DETAIL, HistoryModel, Index
from workings_app.theme import THEME, zoomed
from workings_app.widgets.actions import action
from workings_app.widgets.flow import FlowLayout
from workings_app.widgets.plain import button, column, label

_ACROSS, _DOWN = 8, 5  # the padding of an entry
_WRAPPING = Qt.TextFlag.TextWordWrap


class _EntryPainter(QStyledItemDelegate):
    """Up to two lines of the problem, above its time or its answer."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics = self._view.fontMetrics()
        lines = 1 if metrics.horizontalAdvance(index.data()[:200]) <= self._room() else 2
        return QSize(self._room(), (lines + 1) * metrics.lineSpacing() + 2 * _DOWN + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self._view.style().drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, self._view)
        box, font = option.rect.adjusted(_ACROSS, _DOWN, -_ACROSS, -_DOWN), QFont(self._view.font())
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(THEME.ink))
        painter.drawText(box, _WRAPPING, self._cut(index.data()))
        font.setPixelSize(zoomed(12))
        painter.setFont(font)
        painter.setPen(QColor(THEME.muted))
        detail = QFontMetrics(font).elidedText(index.data(DETAIL), Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextSingleLine, detail)
        painter.restore()

    def _room(self) -> int:
        """The scroll bar is always allowed for, or its coming would wrap a line onto the one below."""
        return (
            self._view.maximumViewportSize().width() - self._view.verticalScrollBar().sizeHint().width() - 2 * _ACROSS
        )

    def _cut(self, text: str) -> str:
        metrics, room = self._view.fontMetrics(), self._room()
        for width in range(2 * room, room, -zoomed(16)):
            cut = metrics.elidedText(text[:200], Qt.TextElideMode.ElideRight, width)
            needed = metrics.boundingRect(QRect(0, 0, room, 0), _WRAPPING, cut)
            if needed.height() < 2.5 * metrics.lineSpacing() and needed.width() <= room:
                return cut
        return metrics.elidedText(text[:200], Qt.TextElideMode.ElideRight, room)


class _Entries(QListView):
    opened = Signal(QModelIndex)
    deleted = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.opened.emit(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.deleted.emit()
        else:
            super().keyPressEvent(event)


class HistoryPanel(QWidget):
    chosen = Signal(str)

    def __init__(self, model: HistoryModel) -> None:
        super().__init__()
        self.model = model
        self.search = QLineEdit(placeholderText=self.tr("Search"), clearButtonEnabled=True)
        self.search.setObjectName("search")
        self.search.setAccessibleName(self.tr("Search the history"))
        self.entries = self._list()
        self.nothing = label(style="small")
        self.delete = button(self.tr("Delete"), "quiet", self.tr("Delete the selected problem"))
        self.clear = button(self.tr("Clear all"), "quiet")
        self._lay_out()
        self._connect()
        self._describe()

    def ask_to_clear(self) -> None:
        question = self.tr("Delete every problem from the history? This cannot be undone.")
        box = QMessageBox(QMessageBox.Icon.Question, self.tr("Clear the history"), question, parent=self)
        box.addButton(self.tr("Delete all"), QMessageBox.ButtonRole.DestructiveRole).clicked.connect(self.model.clear)
        box.setDefaultButton(box.addButton(self.tr("Keep"), QMessageBox.ButtonRole.RejectRole))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def _list(self) -> _Entries:
        view = _Entries()
        view.setObjectName("history")
        view.setAccessibleName(self.tr("History"))
        view.setModel(self.model)
        view.setItemDelegate(_EntryPainter(view))
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        return view

    def _lay_out(self) -> None:
        commands = QWidget()
        row = FlowLayout(commands, spacing=4)
        row.addWidget(self.delete)
        row.addWidget(self.clear)
        heading = label(self.tr("History"), "heading")
        layout = column(self, heading, self.search, self.nothing, self.entries, commands, spacing=6)
        layout.setStretchFactor(self.entries, 1)

    def _connect(self) -> None:
        self.search.textChanged.connect(self.model.search)
        self.search.returnPressed.connect(self._go_to_first)
        down = QShortcut(QKeySequence(Qt.Key.Key_Down), self.search)
        down.setContext(Qt.ShortcutContext.WidgetShortcut)
        down.activated.connect(self._go_to_first)
        self.entries.clicked.connect(self._open)
        self.entries.opened.connect(self._open)
        self.entries.deleted.connect(self._delete)
        self.entries.customContextMenuRequested.connect(self._offer_menu)
        self.entries.selectionModel().currentChanged.connect(self._describe)
        self.delete.clicked.connect(self._delete)
        self.clear.clicked.connect(self.ask_to_clear)
        self.model.modelReset.connect(self._describe)
        self.model.rowsRemoved.connect(self._describe)

    def _describe(self) -> None:
        is_searching, is_empty = bool(self.search.text().strip()), not self.model.rowCount()
        self.nothing.setText(
            self.tr("Nothing matches.") if is_searching else self.tr("Your problems will be kept here.")
        )
        self.nothing.setVisible(is_empty)
        self.delete.setEnabled(self.entries.currentIndex().isValid())
        self.clear.setEnabled(is_searching or not is_empty)

    def _go_to_first(self) -> None:
        self.entries.setCurrentIndex(self.model.index(0))
        self.entries.setFocus()

    def _open(self, index: QModelIndex) -> None:
        self.chosen.emit(self.model.entries[index.row()].text)

    def _delete(self) -> None:
        if self.entries.currentIndex().isValid():
            self.model.delete(self.entries.currentIndex().row())

    def _offer_menu(self, point: QPoint) -> None:
        if self.entries.currentIndex().isValid():
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(action(menu, self.tr("Delete"), self._delete))
            menu.popup(self.entries.viewport().mapToGlobal(point))
