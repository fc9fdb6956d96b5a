"""Opens the window."""

import signal
import sys
from importlib.resources import as_file, files

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from workings.tutoring.tutor import Tutor
from workings_app.theme import apply_theme
from workings_app.window import MainWindow

_FIRST_SIZE = QSize(1180, 760)


def open_window(device: str = "auto") -> int:
    """Run until the window is closed, and return the exit status."""
    running = QApplication.instance()
    application = running if isinstance(running, QApplication) else QApplication(sys.argv[:1])
    application.setApplicationName("Workings")
    apply_theme(application)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own Ctrl+C handler cannot run while Qt waits for events
    with as_file(files("workings_resources") / "icon.svg") as icon:
        application.setWindowIcon(QIcon(str(icon)))
        window = MainWindow(Tutor(device))
        window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize()))
        window.show()
        application.aboutToQuit.connect(window.close)
        return application.exec()
