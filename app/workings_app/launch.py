"""Opens the window."""

import gc
import signal
import sys
from contextlib import ExitStack, closing
from importlib.resources import as_file, files
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from workings.languages import CHINESE, ENGLISH
from workings.notation.chinese import load_dictionary
from workings.storage.store import Store
from workings.tutoring.tutor import Tutor
from workings_app.crashes_window import errors_shown
from workings_app.preferences import stored_settings
from workings_app.translating import translated_into
from workings_app.window import MainWindow

_FIRST_SIZE = QSize(1280, 780)
_TURN = 0.0005  # seconds; the interface waits this long for a busy thread at each call from Qt, and a paint makes many


class Launcher(QObject):
    """Keeps a window open in the chosen language, by building another when the choice changes."""

    def __init__(self, tutor: Tutor, store: Store) -> None:
        super().__init__()
        self._tutor, self._store = tutor, store
        self._speech = ExitStack()
        self.window = self._build(stored_settings(store).language)
        self.window.resize(_FIRST_SIZE.boundedTo(self.window.screen().availableSize()))
        self.window.show()

    def close(self) -> None:
        self.window.close()
        self._speech.close()

    def _build(self, choice: str) -> MainWindow:
        self._choice = choice
        self._speech.close()
        self._speech.enter_context(translated_into(choice or _system_language()))
        load_dictionary()
        window = MainWindow(self._tutor, self._store)
        window.preferences.changed.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)
        return window

    def _follow_language(self) -> None:
        old = self.window
        if old.preferences.settings.language == self._choice:
            return
        self.window = self._build(old.preferences.settings.language)
        self.window.restoreGeometry(old.saveGeometry())
        self.window.show()  # first, because the application ends with its last window
        self.window.worksheets.take_over(old.worksheets)
        self.window.shares_tutor, old.shares_tutor = old.shares_tutor, True
        old.close()
        if old.desk.text:
            self.window.conversation.solve(old.desk.text, old.desk.request)
        self.window.problem.write(old.problem.text)
        old.deleteLater()


def _system_language() -> str:
    return CHINESE if QLocale.system().language() == QLocale.Language.Chinese else ENGLISH


def open_window(device: str = "auto", folder: Path | None = None) -> int:
    """Run until the window is closed, and return the exit status. `folder` stands in for the user's data folder."""
    running = QApplication.instance()
    application = running if isinstance(running, QApplication) else QApplication(sys.argv[:1])
    application.setApplicationName("Workings")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own Ctrl+C handler cannot run while Qt waits for events
    sys.setswitchinterval(_TURN)
    gc.freeze()  # or each full collection stalls the interface while it looks through all that was imported
    with as_file(files("workings_resources") / "icon.svg") as icon, closing(Store(folder)) as store:
        application.setWindowIcon(QIcon(str(icon)))
        launcher = Launcher(Tutor(device, learned=store.learned_model), store)
        with closing(launcher), errors_shown(lambda message: launcher.window.banner.warn(message)):
            return application.exec()
