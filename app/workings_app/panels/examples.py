"""The empty state: problems to try with one click."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from workings.languages import CHINESE, catalog_folder, in_chinese
from workings_app.theme import LOOKS, zoomed
from workings_app.widgets.plain import ScrollingColumn, column, label, unbroken

_NARROWEST = 190


@dataclass(frozen=True)
class Example:
    topic: str
    text: str


def load_examples() -> list[Example]:
    folder = catalog_folder(CHINESE) if in_chinese() else files("workings_resources")
    source = folder.joinpath("examples.toml").read_text(encoding="utf-8")
    return [Example(**entry) for entry in tomllib.loads(source)["example"]]


class ExampleButton(QPushButton):
    """A button sized by the labels in it, because a button's own text cannot wrap."""

    chosen = Signal(str)

    def __init__(self, example: Example) -> None:
        super().__init__()
        self.example = example
        self.setObjectName("example")
        self.setAccessibleName(example.text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._layout = column(self, label(example.topic, "topic"), label(unbroken(example.text)), spacing=6)
        self._layout.setContentsMargins(16, 14, 16, 14)
        self._layout.addStretch(1)
        self.setAutoDefault(True)  # Enter presses it, as well as Space
        self.clicked.connect(self._choose)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def _choose(self) -> None:
        self.chosen.emit(self.example.text)


class ExamplesPage(ScrollingColumn):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [ExampleButton(example) for example in load_examples()]
        cards = QWidget()
        self._grid = QGridLayout(cards)
        self._grid.setContentsMargins(0, 10, 0, 0)
        self._grid.setSpacing(12)
        self._arrange()
        for button in self.buttons:
            button.chosen.connect(self.chosen)
        title = label(self.tr("What are you working on?"), "title")
        title.setContentsMargins(0, 14, 0, 0)
        invitation = self.tr(
            "I show how I read each sentence, then help you solve it, a hint at a time. Try one of these:"
        )
        self.fill(title, label(invitation, "muted"), cards, spacing=6)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its buttons scroll it
        LOOKS.changed.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        columns = 4 if self.width() >= 4 * zoomed(_NARROWEST) else 2
        for index, button in enumerate(self.buttons):
            self._grid.removeWidget(button)
            self._grid.addWidget(button, *divmod(index, columns))
