"""The menu bar."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from workings.languages import CHINESE, ENGLISH
from workings_app.widgets.actions import action, switch

if TYPE_CHECKING:
    from workings_app.window import MainWindow


class Menus(QMenuBar):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window, self._preferences = window, window.preferences
        self.file = self.addMenu(self.tr("&File"))
        self.edit = self.addMenu(self.tr("&Edit"))
        self.problem = self.addMenu(self.tr("&Problem"))
        self.view = self.addMenu(self.tr("&View"))
        self.teacher = self.addMenu(self.tr("&Teacher"))
        self._fill_file()
        self._fill_edit()
        self._fill_problem()
        self._fill_view()
        window.results.tab_added.connect(self._list_tab)

    def _fill_file(self) -> None:
        window = self._window
        self.file.addAction(action(self, self.tr("New problem"), window.problem.clear, "Ctrl+N"))
        self.after_opening = self.file.addSeparator()
        self.file.addActions([window.exporter.save, window.exporter.print])
        self.file.addSeparator()
        leave = action(self, self.tr("Quit"), window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        self.file.addAction(leave)

    def _fill_edit(self) -> None:
        window = self._window
        self.edit.addActions([window.exporter.copy_text, window.exporter.copy_latex])
        self.edit.addSeparator()
        self.edit.addAction(window.problem.show_symbols)
        self.edit.addSeparator()
        self.edit.addAction(action(self, self.tr("Search the history"), self._search, "Ctrl+F"))
        self.edit.addAction(action(self, self.tr("Clear the history…"), window.history.ask_to_clear))

    def _fill_problem(self) -> None:
        solution = self._window.results.solution
        self.problem.addActions([solution.hint, solution.next_step, solution.show_all])
        self.problem.addSeparator()
        self.problem.addAction(solution.practise)
        self.problem.addSeparator()
        self.problem.addAction(solution.hints_first)

    def _fill_view(self) -> None:
        window, preferences = self._window, self._preferences
        self.view.addAction(action(self, self.tr("Go to the problem"), window.problem.box.setFocus, "Ctrl+L"))
        self.view.addAction(action(self, self.tr("Go to how I read it"), window.results.reading.focus_forms, "Ctrl+R"))
        self._after_tabs = self.view.addSeparator()
        self._history = switch(self, self.tr("History"), lambda on: preferences.change(history_shown=on), "Ctrl+B")
        self._history.setChecked(preferences.settings.history_shown)
        self.view.addAction(self._history)
        self.view.addSeparator()
        self.view.addAction(action(self, self.tr("Larger text"), preferences.zoom_in, "Ctrl++", "Ctrl+="))
        self.view.addAction(action(self, self.tr("Smaller text"), preferences.zoom_out, "Ctrl+-"))
        self.view.addAction(action(self, self.tr("Normal size"), partial(preferences.change, zoom=100), "Ctrl+0"))
        self.view.addSeparator()
        system = self.tr("Same as the system")
        themes = {"light": self.tr("Light"), "dark": self.tr("Dark"), "contrast": self.tr("High contrast")}
        self._choose(self.view.addMenu(self.tr("Theme")), "theme", {"system": system, **themes})
        # These are never translated, so that someone who cannot read the current language finds their own.
        self._choose(
            self.view.addMenu("Language / 语言"), "language", {"": system, ENGLISH: "English", CHINESE: "简体中文"}
        )

    def _choose(self, menu: QMenu, setting: str, names: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, name in names.items():
            choice = action(group, name, partial(self._preferences.change, **{setting: value}))
            choice.setCheckable(True)
            choice.setChecked(getattr(self._preferences.settings, setting) == value)
            menu.addAction(group.addAction(choice))

    def _list_tab(self, page: QWidget, title: str) -> None:
        results = self._window.results
        go = action(self, title, partial(results.go_to, page), f"Ctrl+{results.tabs.count()}")
        self.view.insertAction(self._after_tabs, go)

    def _search(self) -> None:
        if not self._history.isChecked():
            self._history.trigger()
        self._window.history.search.setFocus()
        self._window.history.search.selectAll()
