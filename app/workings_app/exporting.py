"""Copying, printing and saving what is on show."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QPushButton, QWidget

from workings_app.printing import as_pdf, print_transcript
from workings_app.transcript import Transcript
from workings_app.widgets.actions import action
from workings_app.widgets.plain import button


class Exporter(QObject):
    done = Signal(str)
    failed = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.copy_text = action(self, self.tr("Copy as text"), self._copy_text, "Ctrl+Shift+C")
        self.copy_latex = action(self, self.tr("Copy as LaTeX"), self._copy_latex, "Ctrl+Shift+L")
        self.save = action(self, self.tr("Save as PDF…"), self._choose_file, "Ctrl+S")
        self.print = action(self, self.tr("Print…"), self._choose_printer, "Ctrl+P")
        self._commands = (self.copy_text, self.copy_latex, self.save, self.print)
        self.offer(None)

    def offer(self, transcript: Transcript | None) -> None:
        self._transcript = transcript
        for command in self._commands:
            command.setEnabled(transcript is not None)

    def button(self) -> QPushButton:
        opener = button(self.tr("Export"))
        menu = QMenu(opener)
        menu.addActions(self._commands)
        opener.setMenu(menu)
        return opener

    def _copy_text(self) -> None:
        self._copy(Transcript.as_text, self.tr("Copied as text."))

    def _copy_latex(self) -> None:
        self._copy(Transcript.as_latex, self.tr("Copied as LaTeX."))

    def _copy(self, written: Callable[[Transcript], str], report: str) -> None:
        if self._transcript:
            QApplication.clipboard().setText(written(self._transcript))
            self.done.emit(report)

    def _choose_file(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self._window, self.tr("Save as PDF"), folder, self.tr("PDF files (*.pdf)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        dialog.selectFile(self.tr("solution.pdf"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self._save)
        dialog.open()

    def _save(self, name: str) -> None:
        if not self._transcript:
            return
        try:
            Path(name).write_bytes(as_pdf(self._transcript))
        except OSError as error:
            self.failed.emit(self.tr("I could not save {0}: {1}").format(name, error.strerror))
        else:
            self.done.emit(self.tr("Saved {0}.").format(name))

    def _choose_printer(self) -> None:
        transcript, printer = self._transcript, QPrinter(QPrinter.PrinterMode.HighResolution)
        dialog = QPrintDialog(printer, self._window)
        if dialog.exec() and transcript:
            print_transcript(transcript, printer)
            if printer.printerState() == QPrinter.PrinterState.Error:
                self.failed.emit(self.tr("The printer did not take the page."))
        dialog.deleteLater()
