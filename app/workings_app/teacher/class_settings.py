"""The settings that a teacher chooses for a class. Each takes effect at once."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from workings.storage.settings import Settings
from workings_app.teacher.frames import Dialog, Remark, caption, row, stack
from workings_app.widgets.plain import label, rule


class ClassSettingsDialog(Dialog):
    chosen = Signal(str, object)  # the name of a setting, and its value

    def __init__(self, settings: Settings, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.remark = Remark()
        self.hints_only = QCheckBox(self.tr("Hints only"))
        self.hints_only.setChecked(settings.hints_only)
        self.hints_only.toggled.connect(partial(self.chosen.emit, "hints_only"))
        self.numbers = {"real": QRadioButton(self.tr("Real")), "complex": QRadioButton(self.tr("Complex"))}
        self.log_bases = {base: QRadioButton(base) for base in ("10", "e", "2")}
        self.lay_out(
            self.tr("Class settings"),
            stack(
                row(self.hints_only, None),
                label(self.tr("Students get hints and can check their work, but see no answer."), "small"),
            ),
            rule(),
            self._choice(self.tr("Numbers"), "numbers", self.numbers, settings.numbers),
            label(self.tr("With complex numbers, x² + 4 = 0 has the solutions 2i and −2i."), "small"),
            rule(),
            self._choice(self.tr("The base of log"), "log_base", self.log_bases, settings.log_base),
            label(self.tr("For log with no base written. ln and lg keep their own."), "small"),
            self.remark,
            row(None, self.close_button),
            width=500,
        )

    def _choice(self, title: str, name: str, buttons: dict[str, QRadioButton], current: str) -> QWidget:
        group = row(*buttons.values(), None, spacing=24)
        for value, button in buttons.items():
            button.setChecked(value == current)
            button.toggled.connect(partial(self._toggled, name, value))
        return stack(caption(title, group), group)

    def _toggled(self, name: str, value: str, is_on: bool) -> None:
        if is_on:
            self.chosen.emit(name, value)
