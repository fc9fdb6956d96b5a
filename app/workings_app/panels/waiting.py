"""What stands in for the results while a problem is being solved."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from workings_app.widgets.plain import column, label


class WaitingPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._words = label(style="muted", wrap=False)
        bar = QProgressBar()
        bar.setRange(0, 0)
        bar.setTextVisible(False)
        bar.setFixedWidth(240)
        layout = column(self, spacing=14)
        layout.addStretch(2)
        layout.addWidget(self._words, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addWidget(bar, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)
        self.set_loading(True)

    def set_loading(self, loading: bool) -> None:
        queued = self.tr("I will start on this as soon as the model has loaded…")
        self._words.setText(queued if loading else self.tr("Working it out…"))
