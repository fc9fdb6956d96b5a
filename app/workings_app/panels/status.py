"""The status bar: where the model runs, how long the last problem took, and any trouble with the device."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStatusBar

from workings_app.widgets.access import announce
from workings_app.widgets.plain import label

_NEWS_MS = 8000


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__()
        self.notice = label(style="notice")
        self.state = label(self.tr("Loading the model…"), wrap=False)
        self.news = label(style="news", wrap=False)
        self.news.setMinimumWidth(1)  # a long path must not widen the window
        self._forgetting = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._forgetting.timeout.connect(self.news.clear)
        self.setSizeGripEnabled(False)
        self.addWidget(self.news)
        self.addWidget(self.notice, 1)
        self.addPermanentWidget(self.state)

    def show_device(self, device: str, notice: str, seconds: float | None = None) -> None:
        if seconds is None:
            self.state.setText(self.tr("{0} · ready").format(device))
        else:
            self.state.setText(self.tr("{0} · {1:.2f} s").format(device, seconds))
        self.notice.setText(notice)

    def tell(self, news: str) -> None:
        self.news.setText(news)
        self._forgetting.start()
        announce(self, news)

    def show_failure(self, message: str) -> None:
        self.state.setText(self.tr("The model did not load"))
        self.notice.setText(message)
