"""The stored settings, and their effect on the look of the application."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from workings.storage.settings import Settings
from workings.storage.store import StorageError, Store
from workings_app.theme import apply_theme

_ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)


def stored_settings(store: Store) -> Settings:
    try:
        return store.settings.load()
    except StorageError:
        return Settings()


class Preferences(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.settings = stored_settings(store)
        self._stored_hints_only = self.settings.hints_only
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_looks)
        self._apply_looks()

    @property
    def wants_hints(self) -> bool:
        return self.settings.hints_only or not self.settings.show_all_steps

    def change(self, **values: Any) -> None:
        """A change that cannot be saved still holds until the window closes."""
        try:
            self._store.settings.change(**values)
            self._stored_hints_only = values.get("hints_only", self._stored_hints_only)
        except StorageError as error:
            self.failed.emit(str(error))
        self.settings = replace(self.settings, **values)
        self._apply_looks()
        self.changed.emit()

    def follow_class(self) -> None:
        """A teacher may have turned hints only on or off in another window."""
        try:
            stored = self._store.settings.load().hints_only
        except StorageError:
            return
        if stored != self._stored_hints_only:
            self._stored_hints_only, self.settings = stored, replace(self.settings, hints_only=stored)
            self.changed.emit()

    def zoom_in(self) -> None:
        self.change(zoom=min((each for each in _ZOOMS if each > self.settings.zoom), default=_ZOOMS[-1]))

    def zoom_out(self) -> None:
        self.change(zoom=max((each for each in _ZOOMS if each < self.settings.zoom), default=_ZOOMS[0]))

    def _apply_looks(self) -> None:
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        apply_theme(application, self.settings.theme, min(max(self.settings.zoom, _ZOOMS[0]), _ZOOMS[-1]) / 100)
