"""A message across the top of the window, which stays until it is dismissed."""

from PySide6.QtWidgets import QFrame, QHBoxLayout

from workings_app.widgets.access import announce
from workings_app.widgets.plain import button, label


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer")
        self.setProperty("tone", "doubt")
        self.words = label()
        self.dismiss = button(self.tr("Dismiss"), "quiet")
        self.dismiss.clicked.connect(self.hide)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.addWidget(self.words, 1)
        row.addWidget(self.dismiss)
        self.hide()

    def warn(self, message: str) -> None:
        self.words.setText(message)
        self.setVisible(bool(message))
        announce(self, message)
