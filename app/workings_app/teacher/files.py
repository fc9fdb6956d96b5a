"""Asks for a file's name, without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget


def ask_to_save(parent: QWidget, title: str, name: str, kinds: list[str], then: Callable[[Path], None]) -> None:
    """Each kind ends in a pattern, as in `PNG image (*.png)`; the chosen one's is added to a name that has none."""
    dialog = _dialog(parent, title, kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

    def follow(kind: str) -> None:
        dialog.setDefaultSuffix(kind.rpartition(".")[2].rstrip(")"))

    follow(kinds[0])
    dialog.filterSelected.connect(follow)
    dialog.selectFile(name)
    dialog.open()


def ask_to_open(parent: QWidget, title: str, kinds: list[str], then: Callable[[Path], None]) -> None:
    dialog = _dialog(parent, title, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def _dialog(parent: QWidget, title: str, kinds: list[str], then: Callable[[Path], None]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters(kinds)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog
