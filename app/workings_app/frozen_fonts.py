"""The fonts that the installers carry, for a system that has none for Chinese."""

import sys
from importlib.resources import files
from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication


def application_with_fonts() -> QApplication:
    """The running application, or a new one. Qt turns to these fonts for characters that the system's lack."""
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    application = QApplication(sys.argv[:1])
    for font in Path(str(files("workings_resources") / "fonts")).glob("*.tt[cf]"):
        QFontDatabase.addApplicationFont(str(font))
    return application
